/* Cases and failures as JSON. The caller owns what these return. */
#ifndef QIREF_OUTPUT_JSON_H
#define QIREF_OUTPUT_JSON_H

#include "cases/case.h"
#include "judge/failure.h"

#include <jansson.h>

/* Sets a string member, unless the string is NULL. Bytes that are not UTF-8 become \xNN. */
void json_put(json_t *object, const char *key, const char *string);

json_t *json_rule_ids(const Case *c);

/* With the keys of a case file, and every scalar a string. */
json_t *json_case(const Case *c);

json_t *json_failure(const Failure *failure);

/* Writes an item of an array on a line of its own, so that no array is held whole, and frees it. */
void json_write_item(json_t *item, size_t index, FILE *out);

#endif
