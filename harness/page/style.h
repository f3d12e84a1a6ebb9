/* The text of style.css. */
#ifndef QIREF_PAGE_STYLE_H
#define QIREF_PAGE_STYLE_H

extern const char page_style[];

#endif
