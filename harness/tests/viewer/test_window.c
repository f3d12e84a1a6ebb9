/* Drives the real window through xdotool. A viewer in this process is given the same clicks, only
 * to know where things are; every assertion is about the window or its store. window.sh runs it. */
#include "tests/viewer/driver.h"

#include <stdlib.h>

static long window;

/* The window answers in its own time, so the command is tried until it succeeds. The output is that
 * of the last try alone. */
#define assert_soon(command, ...)                                                                  \
    assert_exit(0,                                                                                 \
                "for try in $(seq 400); do { " command "; } >try.log 2>&1 && exec cat try.log; "   \
                "sleep 0.05; done; cat try.log log; exit 1",                                       \
                __VA_ARGS__)

static void assert_title(const char *status)
{
    assert_soon("xdotool getwindowname %ld | grep -qxF '%s - qiref'", window, status);
}

static void assert_stored(const char *part)
{
    assert_soon("qiref games --format json | grep -qF '%s'", part);
}

/* Pixel for pixel what the command draws with no display. */
static void assert_looks_like(const char *arguments)
{
    assert_exit(0, "env -u DISPLAY qiref %s --screenshot drawn.png", arguments);
    assert_soon("xdotool mousemove --window %ld 2 2 && import -window %ld seen.png && "
                "compare -metric AE drawn.png seen.png null:",
                window, window);
}

static void move_real_pointer(Spot spot, bool is_down)
{
    assert_exit(0, "xdotool mousemove --window %ld %d %d %s 1", window, (int)spot.x, (int)spot.y,
                is_down ? "mousedown" : "mouseup");
}

static void open_window(const char *arguments, const char *title)
{
    assert_exit(0, "rm -f status; (qiref %s & echo $! >pid; wait $!; echo $? >status) >log 2>&1 &",
                arguments);
    assert_soon("xdotool search --onlyvisible --name '^%s - qiref$' 2>/dev/null", title);
    window = strtol(output(), NULL, 10);
    assert_true(window > 0); /* given no window, import waits for a click on one */
    assert_exit(0, "xdotool windowfocus --sync %ld", window);
    echo_pointer = move_real_pointer;
}

static void quit(void)
{
    assert_exit(0, "xdotool key q");
    assert_soon("grep -qsx %d status", 0);
}

TEST(a_game_is_played_stored_and_replayed)
{
    setenv("QIREF_DB", "window.db", 1);
    open_window("play", "Welcome");
    start_viewer("shadow.db");
    click_button(DO_OPEN_SETUP, 0);
    click_button(DO_EDIT_NAME, 0);
    /* Three spare keys are given the characters of a name, as an input method would send them. */
    assert_exit(
        0, "xmodmap -e 'keycode 250 = U80E1' -e 'keycode 251 = U8363' -e 'keycode 252 = U534E' && "
           "sleep 1 && xdotool key --delay 100 250 251 252");
    click_button(DO_START, 0);
    assert_title("Red to move");

    click_moves("b0d1");
    drag_move("h2e2");
    assert_title("Black to move");
    assert_stored("\"plies\": 1,");
    click_moves("h7e7");
    assert_stored("\"plies\": 2,");
    click_button(DO_UNDO, 0);
    assert_stored("\"plies\": 1,");
    click_moves("a9a8 e2e6 a8a9 b2b4 a9a8 b4e4");
    assert_title("胡荣华 wins as Red");
    assert_stored("\"plies\": 7,");
    assert_stored("\"red\": \"胡荣华\"");
    assert_stored("end.checkmate");
    quit();

    open_window("play", "Welcome");
    start_viewer("shadow.db");
    click_button(DO_OPEN_GAMES, 0);
    click_button(DO_SHOW, 0);
    assert_looks_like("view --record 1");
    click_button(DO_SEEK, 0);
    assert_title("Red to move");
    assert_exit(0, "xdotool key Right");
    assert_title("Black to move");
    assert_exit(0, "xdotool key End Left space");
    assert_title("胡荣华 wins as Red");
    quit();
}

TEST(three_play_checkers_with_a_chain_of_hops)
{
    setenv("QIREF_DB", "star.db", 1);
    open_window("play", "Welcome");
    start_viewer("star-shadow.db");
    click_button(DO_OPEN_SETUP, 0);
    click_button(DO_CHOOSE_GAME, 1);
    click_button(DO_CHOOSE_SETUP, 1);
    click_button(DO_START, 0);
    click_moves("8-17");
    assert_title("Yellow (3) to move");
    click_moves("74-64");
    assert_title("Blue (5) to move");
    drag_move("65-56");
    assert_title("Red (1) to move");
    click_moves("1-30");
    assert_stored("\"plies\": 4,");
    assert_stored("1/.1/111/11.1/.......1...../.......1..../");
    quit();

    open_window("view --record 1", "Yellow .3. to move");
    assert_looks_like("view --record 1");
    quit();
}

TEST(a_real_failure_opens_and_the_window_then_sleeps)
{
    setenv("QIREF_DB", "failure.db", 1);
    assert_exit(
        1, "qiref run --only 'horse.*' --adapter \"faulty-xiangqi --fault horse-ignores-leg\"");
    open_window("view", ".* to move");
    assert_looks_like("view");
    assert_exit(0, "xdotool key f");
    assert_looks_like("view --flip");
    assert_exit(0, "wakes() { grep ^voluntary /proc/$(cat pid)/status; }\n"
                   "sleep 0.5; before=$(wakes); sleep 1; test \"$before\" = \"$(wakes)\"");
    quit();
}

TEST(what_cannot_be_shown_is_said)
{
    setenv("QIREF_DB", "over.db", 1);
    write_file("over.pgn", "1. h2e2 a9a8 2. e2e6 a8a9 3. b2b4 a9a8 4. b4e4 1-0\n");
    assert_exit(0, "qiref import over.pgn");
    assert_exit(2, "env -u DISPLAY -u WAYLAND_DISPLAY qiref play");
    assert_says("no display");
    assert_exit(2, "qiref view no-such-case --screenshot x.png");
    assert_says("no case has the id 'no-such-case'");
    assert_exit(2, "qiref play --record 1 --screenshot x.png");
    assert_says("that game is over");
    assert_exit(0, "qiref view horse-1 --screenshot x.png && test -s x.png");
}

int main(void)
{
    const struct CMUnitTest real_window[] = {
        cmocka_unit_test(a_game_is_played_stored_and_replayed),
        cmocka_unit_test(three_play_checkers_with_a_chain_of_hops),
        cmocka_unit_test(a_real_failure_opens_and_the_window_then_sleeps),
        cmocka_unit_test(what_cannot_be_shown_is_said),
    };
    int status = RUN_TESTS(real_window);
    start_viewer(NULL);
    return status;
}
