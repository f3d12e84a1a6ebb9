/* The table of faults. */
#include "faults.h"

const FaultInfo FAULTS[FAULT_COUNT] = {
#define FAULT(constant, name, rules, about, needs) {name, rules, about, needs},
#include "fault_list.h"
#undef FAULT
};

bool fault_is_on[FAULT_COUNT];
