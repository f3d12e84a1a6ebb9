#include "game/diagnosis_hooks.h"

#include "base/hash.h"
#include "base/words.h"

#include <fnmatch.h>

void move_features_clear(MoveFeatures *features)
{
    for (int i = 0; i < MAX_TRAITS; i++)
        features->traits[i] = NO_TRAIT;
    features->counted = 0;
    features->is_masked = false;
    features->shape = 0;
    features->zone = 0;
    features->presence = 0;
    features->suspect_count = 0;
    features->is_ambiguous = false;
    features->is_last_resort = false;
}

void move_features_suspect(MoveFeatures *features, Suspect suspect)
{
    if (features->suspect_count < MAX_SUSPECTS)
        features->suspects[features->suspect_count++] = suspect;
}

uint64_t suspect_key(const Suspect *suspect)
{
    return hash_number(hash_number(hash_string(HASH_START, suspect->rule), (int)suspect->role),
                       suspect->detail);
}

const Suspect *move_features_find(const MoveFeatures *features, uint64_t key)
{
    for (int i = 0; i < features->suspect_count; i++) {
        if (suspect_key(&features->suspects[i]) == key)
            return &features->suspects[i];
    }
    return NULL;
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
