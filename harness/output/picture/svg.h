/* A picture's shapes as SVG elements. */
#ifndef QIREF_OUTPUT_PICTURE_SVG_H
#define QIREF_OUTPUT_PICTURE_SVG_H

#include "base/picture.h"
#include "base/text.h"

/* Browsers lay out very small type badly, so the elements are this many times the picture's size.
 */
enum {
    SVG_SCALE = 100
};

/* Edges are not blurred. */
void text_add_svg_shapes(Text *svg, const Picture *picture);

#endif
