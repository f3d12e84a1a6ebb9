"""The result as JSON."""

import json
from collections.abc import Sequence
from typing import Any

from ..toolchain import ROOT
from .result import FAILED, PASSED, SKIPPED, Code, OwnCase, OwnTable, PieceCoverage, Result


def _ids(cases: Sequence[OwnCase]) -> list[str]:
    return [case.id for case in cases]


def _code(pieces: Sequence[PieceCoverage]) -> dict[str, Any]:
    if not pieces or any(piece.code is None for piece in pieces):
        return {"lines": None, "branches": None}
    code = Code(tuple(line for p in pieces if p.code for line in p.code.source_lines))
    places = [(f"{each.file.relative_to(ROOT)}:{each.number}", each) for each in code.source_lines]
    return {
        "lines": {**code.lines._asdict(), "missing": [at for at, each in places if not each.count]},
        "branches": {
            **code.branches._asdict(),
            "missing": [at for at, each in places if 0 in each.branches],
        },
    }


def _measures(pieces: Sequence[PieceCoverage]) -> dict[str, Any]:
    """Those of several pieces are summed."""
    columns = [(piece, each) for piece in pieces for each in piece.columns]
    boundaries = [(piece, each) for piece in pieces for each in piece.boundaries]
    return {
        "columns": {
            "covered": sum(bool(each.cases) for _piece, each in columns),
            "feasible": len(columns),
            "missing": [
                {"id": each.column.id, "piece": p.piece, "text": each.text, "example": each.example}
                for p, each in columns
                if not each.cases
            ],
            "cases": {each.column.id: _ids(each.cases) for _piece, each in columns if each.cases},
        },
        "boundaries": {
            "covered": sum(bool(each.cases) for _piece, each in boundaries),
            "total": len(boundaries),
            "missing": [
                {"id": each.id, "piece": piece.piece, "group": each.group, "text": each.text}
                for piece, each in boundaries
                if not each.cases
            ],
        },
        "faults": {
            "caught": sum(piece.faults.ratio.covered for piece in pieces),
            "known": sum(piece.faults.ratio.total for piece in pieces),
            "missed": [
                {"id": fault.id, "piece": piece.piece, "text": fault.text}
                for piece in pieces
                for fault in piece.faults.missed
            ],
        },
        **_code(pieces),
    }


def _table(table: OwnTable) -> dict[str, Any]:
    return {
        "file": table.file,
        "causes": [{"name": c.name, "text": c.text, "fact": c.fact or None} for c in table.causes],
        "mismatches": [
            {"case": each.case.id, "cause": each.cause.name, "text": each.text}
            for each in table.mismatches
        ],
        "unchecked": _ids(table.unchecked),
        "left_out": table.left_out,
    }


def as_json(result: Result, shortfalls: Sequence[str]) -> str:
    report: dict[str, Any] = {
        **{status: result.count(status) for status in (PASSED, FAILED, SKIPPED)},
        **_measures(result.pieces),
        "pieces": [
            {
                "game": piece.game,
                "piece": piece.piece,
                **_measures([piece]),
                "redundant": _ids(piece.redundant),
            }
            for piece in result.pieces
        ],
        "tables": [_table(table) for table in result.tables],
        "failures": [
            {"id": case.id, "file": case.file, "line": case.line, "failure": case.failure}
            for case in result.cases
            if case.status == FAILED
        ],
        "below_min": shortfalls,
        "notes": result.notes,
    }
    return json.dumps(report, indent=1, ensure_ascii=False)
