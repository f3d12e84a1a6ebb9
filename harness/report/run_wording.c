#include "report/run_wording.h"

#include "base/escape.h"
#include "base/style.h"

#include <string.h>

void add_extent(Text *text, size_t count, const char *shared, const char *separator)
{
    if (count > 1)
        text_format(text, SAY(" %zu cases fail from this.", "共有 %zu 个用例因此失败。"), count);
    if (*shared != '\0')
        text_format(text,
                    SAY("%sWhat sets them apart from those that pass: %s.",
                        "%s与通过的用例相比，它们的共同点是：%s。"),
                    separator, shared);
}

void add_cause(Text *text, const Subject *subject, const Cause *cause)
{
    if (cause->rule != NULL)
        add_rule_heading(text, cause->rule);
    else
        text_add(text, SAY("Cases that cite no rule\n", "未注明规则的用例\n"));
    text_add(text, "  ");
    add_deed(text, subject, cause->example);
    add_extent(text, cause->count, text_string(&cause->shared[style_language()]), "\n  ");
    text_add(text, "\n\n");
    add_failure(text, cause->example);
}

void add_case_place(Text *text, const Case *c)
{
    text_format(text, "%s  %s:%d", c->id, c->file, c->line);
}

void add_again(Text *text, const Report *report, const Case *c)
{
    text_add(text, report->command);
    if (report->has_own_paths)
        add_shell_word(text, c->file);
    add_shell_word(text, "--only");
    add_shell_word(text, c->id);
}

void add_case_lines(Text *text, const Report *report, const Case *c)
{
    Text line = {0};
    add_case_place(&line, c);
    add_labelled(text, SAY("case:", "用例："), line.chars);
    if (c->about != NULL)
        add_labelled(text, SAY("about:", "说明："), c->about);
    text_cut(&line, 0);
    add_again(&line, report, c);
    add_labelled(text, SAY("again:", "重跑："), line.chars);
    if (report->view_command != NULL) {
        text_set(&line, report->view_command);
        text_add(&line, *c->id == '-' ? " --" : "");
        add_shell_word(&line, c->id);
        add_labelled(text, SAY("watch:", "查看："), line.chars);
    }
    text_free(&line);
}

void add_case_failure(Text *text, const Report *report, size_t index)
{
    add_failure(text, report->run->verdicts[index].failure);
    add_case_lines(text, report, &report->run->suite->cases[index]);
}

void add_skip_reason(Text *text, const Verdict *verdict)
{
    static const Phrase reasons[] = {
        [SKIP_VARIANT] =
            {"they are for another game, profile or options, and the answer differs here",
             "它们针对别的棋种、规则档或选项，在当前规则下答案不同"},
        [SKIP_DEEP] = {"large perft counts; --deep runs them", "perft 计数较大，加 --deep 可运行"},
        [SKIP_UNSUPPORTED] = {"the program answered 'unsupported'", "程序回答了 unsupported"},
        [SKIP_STOPPED] = {"the run was stopped", "运行已中止"},
        [SKIP_KNOWN] = {"known failures", "已知的失败"}};
    const char *lacking = verdict->skip == SKIP_UNSUPPORTED ? verdict->lacking : "";
    if (*lacking == '\0')
        text_add(text, say(reasons[verdict->skip]));
    else if (is_same(lacking, "start=only"))
        text_add(text, SAY("they start from another position, and the program says start=only",
                           "它们不从开局局面开始，而程序声明了 start=only"));
    else if (is_same(lacking, "off-board"))
        text_add(text, SAY("their moves leave the board, and no program is sent those",
                           "它们的着法超出了棋盘，这类着法不会发给程序"));
    else if (strchr(lacking, '=') != NULL)
        text_format(
            text,
            SAY("%s in the answer to hello would unlock them", "在 hello 的回答中加上 %s 即可运行"),
            lacking);
    else
        text_format(text, SAY("the query '%s' would unlock them", "支持查询 %s 即可运行"), lacking);
}

void add_profile_hint(Text *text, const Variant *variant)
{
    Text flags = {0};
    text_format(&flags, "--profile %s", variant->game->profiles[variant->profile]);
    for (int i = 0; i < variant->game->option_count; i++) {
        if (variant->options[i] != 0)
            text_format(&flags, " --set %s=%s", variant->game->options[i].name,
                        variant_option(variant, i).text);
    }
    text_format(
        text,
        SAY("Hint: other rules fit your program better. If it means to follow them, run with %s, or answer hello with profile=",
            "提示：你的程序更符合另一套规则。如果这是有意的，请加上 %s，或在 hello 的回答中写 profile="),
        flags.chars);
    add_variant_name(text, variant);
    text_free(&flags);
}
