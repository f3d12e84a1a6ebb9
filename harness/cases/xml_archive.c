#include "cases/xml_archive.h"

#include <expat.h>
#include <string.h>
#include <zip.h>

typedef struct {
    XML_Parser parser;
    XmlHandler handler;
    void *context;
    Text text;
    bool was_stopped;
} XmlReader;

static bool fail_damaged(const XmlArchive *archive)
{
    return FAIL(archive->problem, "the workbook is damaged or cut short; save it again as .xlsx");
}

bool xml_archive_open(XmlArchive *archive, const Text *bytes, Problem *problem)
{
    zip_source_t *source =
        allocated(zip_source_buffer_create(text_string(bytes), bytes->length, 0, NULL));
    *archive = (XmlArchive){zip_open_from_source(source, ZIP_RDONLY, NULL), 0, problem};
    if (archive->zip == NULL)
        zip_source_free(source);
    return archive->zip != NULL || fail_damaged(archive);
}

void xml_archive_close(XmlArchive *archive)
{
    if (archive->zip != NULL)
        zip_discard(archive->zip);
}

bool xml_archive_has(const XmlArchive *archive, const char *path)
{
    return zip_name_locate(archive->zip, path, ZIP_FL_NOCASE) >= 0;
}

static const char *local_name(const char *name)
{
    const char *colon = strrchr(name, ':');
    return colon == NULL ? name : colon + 1;
}

const char *xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes != NULL; attributes += 2) {
        if (is_same(local_name(*attributes), name) && !starts_with(*attributes, "xmlns:"))
            return attributes[1];
    }
    return "";
}

static void finish_tag(XmlReader *reader, bool accepted)
{
    text_cut(&reader->text, 0);
    reader->was_stopped = !accepted;
    if (!accepted)
        XML_StopParser(reader->parser, XML_FALSE);
}

static void take_start(void *context, const char *name, const char **attributes)
{
    XmlReader *reader = context;
    if (!reader->was_stopped)
        finish_tag(reader, reader->handler.start(reader->context, local_name(name), attributes));
}

static void take_end(void *context, const char *name)
{
    XmlReader *reader = context;
    if (!reader->was_stopped && reader->handler.end != NULL)
        finish_tag(reader, reader->handler.end(reader->context, local_name(name),
                                               text_string(&reader->text)));
}

static void take_text(void *context, const char *bytes, int length)
{
    text_add_bytes(&((XmlReader *)context)->text, bytes, (size_t)length);
}

/* No workbook has a document type, whose entities could get round the limit on size. */
static void refuse_doctype(void *context, const char *name, const char *system_id,
                           const char *public_id, int has_subset)
{
    (void)name, (void)system_id, (void)public_id, (void)has_subset;
    XML_StopParser(((XmlReader *)context)->parser, XML_FALSE);
}

/* The bytes are counted as they come, since the size that an archive states may be false. */
static bool parse(XmlArchive *archive, zip_file_t *file, XmlReader *reader)
{
    Text xml = {0};
    char chunk[1 << 16];
    const size_t limit = (size_t)MAX_UNPACKED_MIB << 20;
    zip_int64_t length = 0;
    while (archive->unpacked <= limit && (length = zip_fread(file, chunk, sizeof chunk)) > 0) {
        text_add_bytes(&xml, chunk, (size_t)length);
        archive->unpacked += (size_t)length;
    }
    bool parsed = length == 0 && XML_Parse(reader->parser, text_string(&xml), (int)xml.length,
                                           XML_TRUE) == XML_STATUS_OK;
    text_free(&xml);
    if (archive->unpacked > limit)
        return FAIL(archive->problem, "unpacked, the workbook is over the limit of %d MiB",
                    MAX_UNPACKED_MIB);
    return !reader->was_stopped && (parsed || fail_damaged(archive));
}

bool xml_archive_read(XmlArchive *archive, const char *path, XmlHandler handler, void *context)
{
    zip_file_t *file = zip_fopen(archive->zip, path, ZIP_FL_NOCASE);
    if (file == NULL)
        return fail_damaged(archive);
    XmlReader reader = {
        .parser = allocated(XML_ParserCreate(NULL)), .handler = handler, .context = context};
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, take_start, take_end);
    XML_SetCharacterDataHandler(reader.parser, take_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, refuse_doctype);
    bool read = parse(archive, file, &reader);
    XML_ParserFree(reader.parser);
    text_free(&reader.text);
    zip_fclose(file);
    return read;
}
