#include "base/interrupt.h"

#include "base/clock.h"
#include "base/language.h"
#include "base/memory.h"

#include <signal.h>
#include <stdatomic.h>

enum {
    /* timeout(1) signals both the process and its group, which is still one request. */
    SAME_REQUEST_MS = 200
};

static const int signals[] = {SIGINT, SIGTERM};
static struct sigaction earlier_actions[COUNT_OF(signals)];
static atomic_int caught;
static atomic_llong caught_ms;
static atomic_llong due_ms;

static long long now_ms(void)
{
    return (long long)(now() * 1000);
}

static void note_signal(int number)
{
    long long first = 0;
    if (atomic_compare_exchange_strong(&caught_ms, &first, now_ms())) {
        caught = number;
    } else if (now_ms() - first > SAME_REQUEST_MS) {
        sigaction(number, &earlier_actions[number == signals[0] ? 0 : 1], NULL);
        raise(number);
    }
}

void interrupt_catch(void)
{
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (sigaction(signals[i], NULL, &earlier_actions[i]) == 0 &&
            earlier_actions[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
}

bool interrupt_is_due(void)
{
    return caught != 0 && now_ms() >= due_ms;
}

void interrupt_postpone(double seconds)
{
    if (caught != 0)
        due_ms = now_ms() + (long long)(seconds * 1000);
}

const char *interrupt_reason(void)
{
    if (caught == 0)
        return NULL;
    return caught == SIGINT ? _("it was interrupted (Ctrl-C)") : _("it was told to end (SIGTERM)");
}
