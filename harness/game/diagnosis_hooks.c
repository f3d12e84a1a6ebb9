#include "game/diagnosis_hooks.h"

#include "base/words.h"

#include <fnmatch.h>

bool move_features_have_suspect(const MoveFeatures *features, Suspect suspect)
{
    for (int i = 0; i < features->suspect_count; i++) {
        const Suspect *other = &features->suspects[i];
        if ((suspect.detail < 0 || other->detail == suspect.detail) &&
            is_same(other->rule, suspect.rule))
            return true;
    }
    return false;
}

bool rule_id_matches(const char *id, const char *globs)
{
    Text glob = {0};
    bool matches = false;
    while (!matches && words_next(&globs, &glob))
        matches = fnmatch(glob.chars, id, 0) == 0;
    text_free(&glob);
    return matches;
}
