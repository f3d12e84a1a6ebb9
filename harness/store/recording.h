/* Keeping a run that has just ended, without letting the store affect its verdict. */
#ifndef QIREF_STORE_RECORDING_H
#define QIREF_STORE_RECORDING_H

#include "store/runs.h"

/* `path` is as store_open takes it, and `qiref` starts this program. If the run is kept, adds the
 * command that opens it in the window; otherwise warns on standard error. */
void store_save_run(const char *path, const Report *report, const RunPart *part, const char *qiref,
                    Text *view_command);

#endif
