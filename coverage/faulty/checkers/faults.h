/* The faults, and which of them are switched on. With none on, the rules are sound. */
#ifndef FAULTY_CHECKERS_FAULTS_H
#define FAULTY_CHECKERS_FAULTS_H

#include "program.h"

typedef enum {
#define FAULT(constant, name, rules, about, needs) constant,
#include "fault_list.h"
#undef FAULT
    FAULT_COUNT
} Fault;

extern const FaultInfo FAULTS[FAULT_COUNT];
extern bool fault_is_on[FAULT_COUNT];

static inline bool fault(Fault which)
{
    return fault_is_on[which];
}

#endif
