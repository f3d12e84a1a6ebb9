# Generated from graph.yaml. Do not edit: see docs/graphs.md.
game: xiangqi
cases:
  - {id: chinese-script-1bbb760b, rules: [notation.script], position: 3k5/9/9/9/9/9/9/1C7/9/R3K4 w, move: b2a2, expect: {text: {chinese: "炮八平九"}}}
  - {id: chinese-script-818fdfa9, rules: [notation.script], position: 3k5/9/9/9/9/9/9/1C7/9/R3K4 w, move: a0a1, expect: {text: {chinese: "车九进一"}}}
  - {id: chinese-script-22e17a1a, rules: [notation.script], position: 3k5/9/9/9/9/9/9/1C7/9/R3K4 w, move: a0a2, expect: {text: {chinese: "車九進二"}}}
  - {id: chinese-script-9dca7868, rules: [notation.script], position: 3k5/9/9/9/9/9/9/1C7/9/R3K4 w, move: b2c2, expect: {text: {chinese: "砲八平七"}}}
  - {id: chinese-script-a4bcd9c4, rules: [notation.script], position: 4k3r/9/7c1/9/9/9/9/9/9/5K3 b, move: h7i7, expect: {text: {chinese: "炮８平９"}}}
  - {id: chinese-script-0cb9dd94, rules: [notation.script], position: 4k3r/9/7c1/9/9/9/9/9/9/5K3 b, move: i9i8, expect: {text: {chinese: "车９进１"}}}
  - {id: chinese-script-f72ba2f6, rules: [notation.script], position: 4k3r/9/7c1/9/9/9/9/9/9/5K3 b, move: i9i7, expect: {text: {chinese: "車９進２"}}}
  - {id: chinese-script-cb32622c, rules: [notation.script], position: 4k3r/9/7c1/9/9/9/9/9/9/5K3 b, move: h7g7, expect: {text: {chinese: "包８平７"}}}
  - {id: chinese-script-d60013c7, rules: [notation.script], position: 4k3r/9/7c1/9/9/9/9/9/9/5K3 b, move: h7d7, expect: {text: {chinese: "炮8平4"}}}
  - {id: chinese-script-fd78334a, rules: [notation.script], position: 4k3r/9/7c1/9/9/9/9/9/9/5K3 b, move: i9i6, expect: {text: {chinese: "车9进3"}}}
  - {id: chinese-script-056bcdc9, rules: [notation.script], position: 4k3r/9/7c1/9/9/9/9/9/9/5K3 b, move: i9i5, expect: {text: {chinese: "車9進4"}}}
  - {id: chinese-script-ab16bc6d, rules: [notation.script], position: 4k3r/9/7c1/9/9/9/9/9/9/5K3 b, move: h7c7, expect: {text: {chinese: "包8平3"}}}
