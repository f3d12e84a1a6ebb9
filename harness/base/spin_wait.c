#include "base/spin_wait.h"

#include "base/clock.h"

#include <poll.h>
#include <sched.h>

void spin_wait_for_input(int descriptor)
{
    const double deadline = now() + 1e-4;
    while (poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, 0) == 0 &&
           now() < deadline)
        sched_yield();
}
