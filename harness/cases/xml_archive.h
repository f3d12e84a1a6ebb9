/* The XML files in a zip archive, read as events through libzip and Expat. */
#ifndef QIREF_CASES_XML_ARCHIVE_H
#define QIREF_CASES_XML_ARCHIVE_H

#include "base/problem.h"

enum {
    MAX_UNPACKED_MIB = 32
};

typedef struct {
    struct zip *zip;
    size_t unpacked; /* bytes so far, of all files */
    Problem *problem;
} XmlArchive;

/* Names come without their namespace prefixes. `text` is what stands before an end tag, since the
 * last tag. A function that returns false has set the problem, and stops the reading. */
typedef struct {
    bool (*start)(void *context, const char *name, const char **attributes);
    bool (*end)(void *context, const char *name, const char *text); /* or NULL */
} XmlHandler;

/* The bytes must outlast the archive, which the caller closes whether or not this succeeds. */
bool xml_archive_open(XmlArchive *archive, const Text *bytes, Problem *problem);
void xml_archive_close(XmlArchive *archive);

bool xml_archive_has(const XmlArchive *archive, const char *path);
bool xml_archive_read(XmlArchive *archive, const char *path, XmlHandler handler, void *context);

/* "" if the element has no such attribute. */
const char *xml_attribute(const char **attributes, const char *name);

#endif
