#include "game/insight.h"

bool has_suspect(const Clues *clues, Suspect suspect)
{
    for (int i = 0; i < clues->suspect_count; i++) {
        const Suspect *other = &clues->suspects[i];
        if ((suspect.detail < 0 || other->detail == suspect.detail) &&
            is_same(other->rule, suspect.rule))
            return true;
    }
    return false;
}
