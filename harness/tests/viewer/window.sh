#!/bin/sh
# window.sh BUILD: runs the test of the real window on a display of its own.
# Without -noreset, Xvfb starts afresh whenever its last client leaves, and turns away whichever
# program connects at that moment.
exec xvfb-run -a -s '-screen 0 1280x900x24 -noreset' timeout 300 "$1/harness/tests/viewer/test_window"
