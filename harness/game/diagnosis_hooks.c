#include "game/diagnosis_hooks.h"

bool has_suspect(const MoveFeatures *features, Suspect suspect)
{
    for (int i = 0; i < features->suspect_count; i++) {
        const Suspect *other = &features->suspects[i];
        if ((suspect.detail < 0 || other->detail == suspect.detail) &&
            is_same(other->rule, suspect.rule))
            return true;
    }
    return false;
}
