#include "game/xiangqi/typed_board.h"

#include "base/utf8.h"
#include "game/xiangqi/spelling.h"

#include <ctype.h>
#include <string.h>

/* A FEN's letter for each of the characters; '1' is an empty point, and ' ' no point at all. */
static const struct {
    char letter;
    const char *characters;
} spellings[] = {{'K', "帅帥"},
                 {'A', "仕"},
                 {'B', "相"},
                 {'N', "傌㐷"},
                 {'R', "俥伡"},
                 {'C', "炮"},
                 {'P', "兵"},
                 {'k', "将將"},
                 {'a', "士"},
                 {'b', "象"},
                 {'n', "马馬"},
                 {'r', "车車"},
                 {'c', "砲包礮"},
                 {'p', "卒"},
                 {'1', ".*+·・•。十口□○〇空┼╋┌┐└┘├┤┬┴"},
                 {' ', " 0123456789|-~=[]─━│┃楚河汉漢界一二三四五六七八九"}};

/* Many write these characters for both sides. */
static const struct {
    char letter;
    const char *told_by; /* letters whose characters show that the board tells the sides apart */
} shared[] = {{'n', "NR"}, {'r', "NR"}, {'C', "c"}};

/* Some sets give these to Black beside 俥 and 傌, and others to Red beside 車 and 馬. */
static const struct {
    char letter;
    const char *characters;
} either_side[] = {{'r', "硨砗"}, {'n', "碼码"}};

typedef struct {
    const char *diagram;
    Text fen;
    bool has_guessed; /* the side of one of either_side */
    int counts[128];  /* by letter, of the characters that have no 红 or 黑 before them */
} BoardReader;

static bool has_character_for(const char *diagram, int letter)
{
    const char *characters = "";
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        characters = spellings[i].letter == letter ? spellings[i].characters : characters;
    for (; *characters != '\0'; characters += strlen("车")) {
        if (strstr(diagram, (const char[]){characters[0], characters[1], characters[2], '\0'}))
            return true;
    }
    return false;
}

/* `is_told` if 红 or 黑 stands before the character. */
static char letter_of(BoardReader *reader, const char *character, bool is_told)
{
    for (size_t i = 0; i < COUNT_OF(either_side); i++) {
        if (strstr(either_side[i].characters, character) == NULL)
            continue;
        const char black = either_side[i].letter;
        const bool has_black = has_character_for(reader->diagram, black);
        const bool has_red = has_character_for(reader->diagram, toupper(black));
        reader->has_guessed |= !is_told && has_black == has_red;
        return (char)(has_black && !has_red ? toupper(black) : black);
    }
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (strstr(spellings[i].characters, character) != NULL)
            return spellings[i].letter;
    }
    return (char)(character[1] == '\0' ? *character : '?');
}

/* Adds a line to the FEN as a rank. Rank numbers, the lines of files and the river are passed over,
 * so that a board that qiref printed can be pasted. */
static void read_line(BoardReader *reader, const char *line, const char *end)
{
    Text rank = {0};
    int (*to_side)(int) = NULL;
    while (line < end) {
        char character[5] = "";
        const int length = utf8_read(line, &(uint32_t){0});
        memcpy(character, line, length > 0 ? (size_t)length : 1);
        line += strlen(character);
        const char letter = letter_of(reader, character, to_side != NULL);
        if (length > 1 && strstr("红紅黑", character) != NULL) {
            to_side = is_same(character, "黑") ? tolower : toupper;
        } else if (letter != ' ') {
            reader->counts[letter & 0x7F] += length > 1 && to_side == NULL;
            text_add_char(&rank, (char)(to_side != NULL ? to_side((unsigned char)letter) : letter));
            to_side = NULL;
        }
    }
    if (rank.length > 0 && !is_same_any_case(rank.chars, "abcdefghi"))
        text_add_item(&reader->fen, "/", rank.chars);
    text_free(&rank);
}

/* No side has three of a kind, so then the characters stand for both. */
static bool check_sides(const BoardReader *reader, Problem *problem)
{
    for (size_t i = 0; i < COUNT_OF(shared); i++) {
        int told = 0;
        for (const char *letter = shared[i].told_by; *letter != '\0'; letter++)
            told += reader->counts[(int)*letter];
        const int count = told > 0 ? 0 : reader->counts[(int)shared[i].letter];
        if (count > 2)
            return FAIL(problem,
                        "the board does not tell the sides apart; write 俥 傌 炮 for Red and "
                        "车 马 砲 for Black, or put 红 or 黑 before each");
        if (count > 0)
            problem_set(problem,
                        "on the board, 车 and 马 were read as Black's and 炮 as Red's; the "
                        "others are 俥, 傌 and 砲, or put 红 or 黑 before each");
    }
    if (reader->has_guessed)
        problem_set(problem,
                    "on the board, 硨 or 碼 was read as Black's; put 红 or 黑 before each");
    return true;
}

bool xiangqi_read_diagram(const char *diagram, const char *turn, Text *position, Problem *problem)
{
    static const char *const turns[] = {"red", "black", "w", "b", "r", NULL};
    int found = find_name(turns, turn);
    if (found < 0)
        return FAIL_UNKNOWN(problem, N_("turn"), turn, xiangqi_sides);

    BoardReader reader = {.diagram = diagram};
    for (const char *line = diagram; *line != '\0'; line += *line != '\0') {
        const char *end = line + strcspn(line, "\n/");
        read_line(&reader, line, end);
        line = end;
    }
    text_add(&reader.fen, turns[found][0] == 'b' ? " b" : " w");
    XqPosition read;
    XqFenError error = xq_fen_read(reader.fen.chars, &read);
    text_free(&reader.fen);
    if (error != XQ_FEN_OK)
        return FAIL(
            problem,
            "a board is 10 lines of 9 piece letters or dots, written after 'board: |' (%s)",
            error == XQ_FEN_BAD_LETTER
                ? _("the letters are K A B E N H R C P, and the characters 帅仕相傌俥炮兵 and 将士象马车砲卒")
                : xiangqi_fen_error_text(error));
    text_add_fen(position, &read);
    return check_sides(&reader, problem);
}
