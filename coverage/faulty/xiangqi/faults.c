/* The table of faults. */
#include "faults.h"

const FaultInfo FAULTS[FAULT_COUNT] = {
#define FAULT(constant, id, blamed, ...) {.name = id, .rules = blamed, .about = __VA_ARGS__},
#include "fault_list.h"
#undef FAULT
};

bool fault_is_on[FAULT_COUNT];
