/* The table of faults. */
#include "faults.h"

const FaultInfo FAULTS[FAULT_COUNT] = {
#define FAULT(constant, name, rules, about, option) {name, rules, about, option},
#include "fault_list.h"
#undef FAULT
};

bool fault_is_on[FAULT_COUNT];
