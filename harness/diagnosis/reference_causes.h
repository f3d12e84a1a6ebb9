/* The diagnosis when the reference is the subject. There is no second opinion, so the blame comes
 * from what the cases expect, the reasons that the reference gave, and its layers of rules. */
#ifndef QIREF_DIAGNOSIS_REFERENCE_CAUSES_H
#define QIREF_DIAGNOSIS_REFERENCE_CAUSES_H

#include "diagnosis/diagnosis.h"

/* If a shipped case fails, the reference is broken, and the causes are the lowest broken rules and
 * one for all other failures. If the run has only part of that game's shipped cases, this runs them
 * all to find those rules. If none fails, each failing case goes under its own rule. */
Diagnosis diagnose_reference(const Run *run);

/* The same, where the broken rules are known. The list ends with NULL. */
Diagnosis diagnose_reference_given(const Run *run, const Rule *const *broken);

#endif
