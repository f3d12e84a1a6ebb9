/* Importing tables with one move, or one round, in each row. */
#include "tests/import_samples.h"

#define OPENING "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
#define AFTER_1 "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b"
#define AFTER_2 "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w"
#define ENDING "3k5/9/9/9/9/9/9/9/R8/4K4 w"

TEST(columns_are_found_by_their_names_or_their_order)
{
    static const char *const texts[] = {
        "No;Red;Black;Comment\n1;C2=5;H8+7;\"a \"\"b\"\"; c\n2;d\"\n;;;\n2;H2+3;R9=8;\n",
        "Move,Red,Time,Black,Time\n1,C2=5,3,H8+7,5\n2,H2+3,12,R9=8,1\n",
        "2024,Club,night\n\nPly\tTime\tMove\n1\t0:03\th2e2\n2\t\th9g7!\n3\t1\th0g2\n4\t9\ti9h9\n",
        "\"move\"\n\"h2e2\"\n\"h9g7\"\n\"h0g2\"\n\"i9h9\"\n",
        "from,to,piece\nh3,e3,C\nh10,g8,n\nh1,g3,N\ni10,h10,r\n",
        "| 回合 | 红方 | 黑方 | 评注 |\n|--|--|--|--|\n| 1 | 炮二平五 | 马8进7 | 好 |\n| 2 | 马二进三 | 车9平8 | |",
        "1,\"炮二平五\",\"马8进7\"\n2,\"马二进三\",\"车9平8\"\n",
        "1,red,C2.5\n1,black,H8+7\n2,red,H2+3\n2,black,R9.8\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_samples(&(Sample){texts[i], FOUR "\n"}, 1, 0);
}

TEST(a_table_may_have_several_games_with_players_positions_and_results)
{
    static const Sample samples[] = {
        {"gameID,turn,side,move\n7,1,red,C2.5\n7,2,red,H2+3\n7,1,black,h8+7\n7,2,black,r9.8\n"
         "8,1,red,P7+1\n",
         FOUR "\nc3c4\n"},
        {"ply,move,result\n1,h2e2,1-0\n2,h9g7,1-0\n1,c3c4,和\n", "h2e2 h9g7 =red\nc3c4 =draw\n"},
        {"game,red,black,move\n1,A,B,h2e2\n,,,h9g7\n2,C,D,c3c4\n",
         "<A> <B> h2e2 h9g7\n<C> <D> c3c4\n"},
        {"红方,甲,\n黑方,乙,\n回合,红,黑,评注\n1,炮二平五,马8进7\n2,马二进三,\n结果,红胜,\n",
         "<甲> <乙> h2e2 h9g7 h0g2 =red\n"},
        {"No,Red,Black\n1,...,H8+7\n2,C2=5,0-1\nNo,Red,Black\n1,c3c4,\n",
         "h9g7 h2e2 =black\nc3c4\n"},
        {"FEN," ENDING "\nside,move\nred,R9=8\n", "a1b1\n"},
        {"fen,move\n" OPENING ",h2e2\n" AFTER_1 ",h9g7\n" ENDING ",a1b1\n", "h2e2 h9g7\na1b1\n"},
        {"move,fen\nh2e2," AFTER_1 "\nh9g7," AFTER_2 "\n", "h2e2 h9g7\n"},
        {"ply,move,winner\n,ICCS,\n0,h2e2,red\n1,h9g7,red\n0,c3c4,\n", "h2e2 h9g7 =red\nc3c4\n"},
        {"turn,move\nblack,H8+7\nred,C2=5\n", "h9g7 h2e2\n"},
        {"Round,Red,Black,Winner,Moves\n2,A,B,black," FOUR "\n3,C,D,,c3c4\n",
         "<A> <B> " FOUR " =black\n<C> <D> c3c4\n"},
        {"红方\t黑方\nh2e2\th9g7\nh0g2\ti9h9\n\nh2e2\th7e7\n", FOUR "\nh2e2 h7e7\n"},
        {"id,moves\n1,h2e2,h9g7,h0g2,i9h9\n2,c3c4,g6g5,b0c2,h9g7\n", FOUR "\n" OTHER "\n"},
    };
    check_samples(samples, COUNT_OF(samples), 0);
}

TEST(what_is_missing_or_not_used_is_reported)
{
    static const ReportedSample samples[] = {
        {"game,move\na,h2e2\nb,c3c4\na,h9g7\n", "h2e2\nc3c4\nh9g7\n",
         "a.txt:4: warning: the game 'a'"},
        {"move,best\nh2e2,c3c4\nh9g7,g6g5\n", "h2e2 h9g7\n", "a.txt:2: warning: column 2 seems"},
        {"move,note\nh2e2,\nh9g7,Red resigns\n", "h2e2 h9g7\n", "a.txt:3: warning: the result 0-1"},
        {"move,note\nh2e2,\nh9g7,\"oops\nh0g2,\n", "h2e2 h9g7\n", "a.txt:3: warning: a quote"},
        {"No,Red,Black\n1,C2=5,\n2,H2+3,R9=8\n",
         "h2e2 !ply 2: 'H2+3' is written as the other side's move\n", "a.txt:3: game 1"},
        {"ply,move,note\n7,h2e2\n8,h9g7\n", " !ply 1: the moves before number 7 are missing\n",
         "a.txt:2"},
        {"ply,move,note\n1,h2e2\n2,oops\n3,h0g2\n",
         "h2e2 !ply 2: 'oops' is not a move in any notation (notation.script)\n",
         "a.txt:3: game 1"},
    };
    check_reported(samples, COUNT_OF(samples), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_are_found_by_their_names_or_their_order),
        cmocka_unit_test(a_table_may_have_several_games_with_players_positions_and_results),
        cmocka_unit_test(what_is_missing_or_not_used_is_reported),
    };
    return RUN_TESTS(tests);
}
