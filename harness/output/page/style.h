/* The text of style.css and of script.js. */
#ifndef QIREF_OUTPUT_PAGE_STYLE_H
#define QIREF_OUTPUT_PAGE_STYLE_H

extern const char page_style[];
extern const char page_script[];

/* The script's SHA-256 in base 64, by which a page's policy allows it and no other. */
extern const char page_script_digest[];

#endif
