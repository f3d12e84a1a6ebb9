/* An adapter on libqiref. With an argument, its horses ignore their legs. */
#include <qiref/xiangqi.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    (void)argv;
    char line[1024];
    while (fgets(line, sizeof line, stdin) != NULL) {
        const char *query = strtok(line, "\t\n");
        const char *fen = strtok(NULL, "\t");
        const char *history = strtok(NULL, "\t");
        const char *text = strtok(NULL, "\n");
        XqPosition position;
        XqMove move;
        if (query != NULL && strcmp(query, "hello") == 0) {
            puts("@= protocol=1 name=outside queries=legal");
        } else if (history != NULL && text != NULL && xq_fen_read(fen, &position) == XQ_FEN_OK &&
                   xq_move_read(text, &move)) {
            XqRule rule = xq_move_refusal(&(XqProfile){.name = XQ_STANDARD}, &position, move);
            puts(rule == XQ_RULE_NONE || (argc > 1 && rule == XQ_RULE_HORSE_LEG) ? "@= yes"
                                                                                 : "@= no");
        } else {
            puts("@? malformed request");
        }
        fflush(stdout);
    }
    return 0;
}
