/* The page of a graded folder, and the pages that it leads to. */
#ifndef QIREF_OUTPUT_PAGE_GRADES_PAGE_H
#define QIREF_OUTPUT_PAGE_GRADES_PAGE_H

#include "output/grades.h"

/* Writes the report page of this run alone, and gives the row and its causes their links to it.
 * The path is in a folder that stands beside the page of grades. */
bool grade_write_diagnosis_page(json_t *row, const Report *report, const char *path,
                                Problem *problem);

bool grades_write_page(const Grades *grades, const char *path, Problem *problem);

#endif
