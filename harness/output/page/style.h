/* The text of style.css. */
#ifndef QIREF_OUTPUT_PAGE_STYLE_H
#define QIREF_OUTPUT_PAGE_STYLE_H

extern const char page_style[];

#endif
