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

static const int signals[] = {SIGINT, SIGTERM, SIGALRM};
static struct sigaction earlier_actions[COUNT_OF(signals)];
static atomic_int caught;
static atomic_llong caught_ms;
static atomic_llong due_ms;

static long long now_ms(void)
{
    return (long long)(now() * 1000);
}

void interrupt_release(void)
{
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &earlier_actions[i], NULL);
}

static void note_signal(int number)
{
    long long first = 0;
    if (atomic_compare_exchange_strong(&caught_ms, &first, now_ms())) {
        caught = number;
    } else if (now_ms() - first > SAME_REQUEST_MS) {
        interrupt_release();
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

int interrupt_signal(void)
{
    return caught;
}

const char *interrupt_reason_for(int number)
{
    if (number == SIGALRM)
        return _("it reached the time limit (--time-limit)");
    return number == SIGINT ? _("it was interrupted (Ctrl-C)") : _("it was told to end (SIGTERM)");
}

const char *interrupt_reason(void)
{
    return caught != 0 ? interrupt_reason_for(caught) : NULL;
}
