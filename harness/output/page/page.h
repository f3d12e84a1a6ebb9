/* One self-contained HTML page: rules against programs, with a diagnosis for each cell. */
#ifndef QIREF_OUTPUT_PAGE_PAGE_H
#define QIREF_OUTPUT_PAGE_PAGE_H

#include "store/store.h"

/* It opens in the user's language, and has the other too. A store without a run is a problem. */
bool text_add_page(Text *html, Store *store, Problem *problem);

#endif
