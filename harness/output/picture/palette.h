#ifndef QIREF_OUTPUT_PICTURE_PALETTE_H
#define QIREF_OUTPUT_PICTURE_PALETTE_H

#define PAPER 0xF4EFE6FFU
#define PANEL 0xFFFDF9FFU
#define CARD 0xF3EEE4FFU
#define CARD_LIT 0xE6DECEFFU
#define INK 0x2B2620FFU
#define FAINT 0x756C60FFU
#define DISABLED 0xBDB5A8FFU
#define WHITE 0xFFFFFFFFU
#define ACCENT 0x8A4B22FFU
#define GOOD 0x1F7A45FFU
#define BAD 0xC8281EFFU
#define MISSING 0x1560C8FFU
#define DECIDER 0x8E24AAFFU

/* The same colour with this opacity, from 0 to 255. */
#define FADED(colour, opacity) (((colour)&0xFFFFFF00U) | (opacity))

#endif
