/* What an adapter says. */
#include "game/variant.h"
#include "subject/program/answers.h"
#include "subject/program/hello.h"
#include "tests/fuzz/targets.h"

static void answer_each_query(const char *text, const Game *game, Dialect dialect)
{
    Question question = {
        .variant = variant_set_default(game).base, .position = game->opening, .history = "1 2"};
    Answer answer = {0};
    for (question.query = 0; question.query < QUERIES; question.query++) {
        if (answer_read(text, &question, dialect, &answer) && answer.kind == ANSWER_REFUSED)
            REQUIRE(answer.ply == 1 || answer.ply == 2);
    }
    text_free(&answer.value);
}

/* To each query of each game, plainly and with each word of dialect. */
void fuzz_answer(Text *input)
{
    for (const Game *const *game = games; *game != NULL; game++) {
        answer_each_query(input->chars, *game, 0);
        for (const DialectWord *word = (*game)->wire_format->words; word->word != NULL; word++) {
            if (word->dialect != 0)
                answer_each_query(input->chars, *game, word->dialect);
        }
    }
}

void fuzz_hello(Text *input)
{
    const Launch launch = {.variant = variant_set_default(games[0]).base};
    Greeting greeting;
    Problem problem;
    if (!hello_read(input->chars, &launch, &greeting, &problem))
        return;
    Text name = {0};
    Variant named;
    text_add_variant_name(&name, &greeting.variant);
    REQUIRE(variant_read_name(greeting.variant.game, name.chars, &named, &problem));
    REQUIRE(is_same_variant(&named, &greeting.variant));
    text_free(&name);
}
