#include "records/pgn_date.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_FIELDS = 3,
    MOST_DIGITS = 8,
    FIRST_YEAR = 1000,
    LAST_YEAR = 2999
};

/* A number, marks for an unknown one, or a month's name. What is unknown is 0. */
typedef struct {
    int value;
    int digits;
    bool is_month; /* by its name, or by the 月 after it */
} Field;

typedef struct {
    int year;
    int month;
    int day;
} Date;

/* Passes over the first of the words that the text starts with. Gives its index, or -1. */
static int take_one_of(const char **text, const char *const *words)
{
    for (int i = 0; words[i] != NULL; i++) {
        if (strncasecmp(*text, words[i], strlen(words[i])) == 0) {
            *text += strlen(words[i]);
            return i;
        }
    }
    return -1;
}

static int take_digit(const char **text)
{
    static const char *const numerals[] = {"〇", "一", "二", "三", "四", "五",
                                           "六", "七", "八", "九", "零", NULL};
    if (isdigit((unsigned char)**text))
        return *(*text)++ - '0';
    const int numeral = take_one_of(text, numerals);
    return numeral < 0 ? -1 : numeral % 10;
}

static void take_number(const char **text, Field *field)
{
    for (int digit; field->digits < MOST_DIGITS && (digit = take_digit(text)) >= 0; field->digits++)
        field->value = 10 * field->value + digit;
    if (field->digits <= 1 && take_one_of(text, (const char *const[]){"十", NULL}) >= 0) {
        const int tens = field->digits > 0 ? field->value : 1;
        const int ones = take_digit(text);
        *field = (Field){.value = 10 * tens + (ones > 0 ? ones : 0), .digits = 2};
    }
    for (; **text == '?' || **text == '*'; (*text)++)
        *field = (Field){.digits = field->digits + 1};
}

static bool take_month_name(const char **text, Field *field)
{
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    size_t length = 0;
    while (isalpha((unsigned char)(*text)[length]))
        length++;
    for (int i = 0; length >= strlen("Jan") && i < (int)COUNT_OF(months); i++) {
        if (strncasecmp(*text, months[i], length) == 0) {
            *field = (Field){.value = i + 1, .is_month = true};
            *text += length;
            return true;
        }
    }
    return false;
}

/* Takes a field and what separates it from the next. The hour of a time of day is no field. */
static bool take_field(const char **text, Field *field)
{
    static const char *const units[] = {"月", "年", "日", "号", "號", "st", "nd", "rd", "th", NULL};
    static const char *const separators[] = {" ", ".", ",", "-", "/", "。", "·", "・", NULL};
    const char *rest = *text;
    *field = (Field){0};
    if (!take_month_name(&rest, field)) {
        take_number(&rest, field);
        if (field->digits == 0 || *rest == ':' || isdigit((unsigned char)*rest))
            return false;
        rest += strspn(rest, " ");
        field->is_month = take_one_of(&rest, units) == 0;
    }
    while (take_one_of(&rest, separators) >= 0)
        continue;
    *text = rest;
    return true;
}

/* A time of day or a weekday may follow a whole date. Anything else may change its meaning, as the
 * end of a range does. */
static bool is_time_or_weekday(const char *rest)
{
    static const char *const words[] = {"星期", "周", "週", "上午", "下午", "晚", NULL};
    rest += *rest == 'T';
    const size_t hour = strspn(rest, "0123456789");
    return (hour > 0 && rest[hour] == ':') || take_one_of(&rest, words) >= 0;
}

/* Without a month's name, 3/5/1998 is March to some and May to others. */
static Date order_year_last(Field first, Field second, int year)
{
    if (first.is_month || second.value > 12 || first.value == second.value)
        return (Date){year, first.value, second.value};
    if (second.is_month || first.value > 12)
        return (Date){year, second.value, first.value};
    return (Date){.year = year};
}

/* A year of two digits does not tell its century, nor which field it is. */
static Date order_fields(const Field *fields, int count)
{
    const Field first = fields[0];
    if (count == 1 && first.digits == MOST_DIGITS)
        return (Date){first.value / 10000, first.value / 100 % 100, first.value % 100};
    if (first.digits == 4)
        return (Date){first.value, fields[1].value, fields[2].value};
    if (count == 2 && fields[1].digits == 4)
        return (Date){.year = fields[1].value, .month = first.value};
    if (count == 2 && first.is_month && first.digits > 0)
        return (Date){.month = first.value, .day = fields[1].value};
    if (count == 3 && fields[2].digits == 4)
        return order_year_last(first, fields[1], fields[2].value);
    return (Date){0};
}

static bool exists(Date date)
{
    static const int days[] = {31, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
    return (date.year == 0 || (date.year >= FIRST_YEAR && date.year <= LAST_YEAR)) &&
           date.month <= 12 && date.day <= days[date.month] &&
           (date.month != 2 || date.day != 29 || is_leap);
}

static Date read_date(const char *text)
{
    Field fields[MOST_FIELDS] = {0};
    int count = 0;
    for (Field field; count < MOST_FIELDS && take_field(&text, &field);)
        fields[count++] = field;
    const Date date = order_fields(fields, count);
    return (*text == '\0' || is_time_or_weekday(text)) && exists(date) ? date : (Date){0};
}

static void write_part(char *part, int digits, int value)
{
    for (int i = digits - 1; value > 0 && i >= 0; i--)
        part[i] = '0';
    for (int i = digits - 1; value > 0; value /= 10)
        part[i--] = (char)('0' + value % 10);
}

PgnDate pgn_date_of(const char *written)
{
    Text typed = {0};
    text_add_as_typed(&typed, written);
    const Date date = read_date(text_string(&typed));
    text_free(&typed);
    PgnDate pgn = {"????.??.??"};
    write_part(pgn.text, 4, date.year);
    write_part(pgn.text + strlen("YYYY."), 2, date.month);
    write_part(pgn.text + strlen("YYYY.MM."), 2, date.day);
    return pgn;
}

bool pgn_date_is_same(const char *one, const char *other)
{
    return is_same(pgn_date_of(one).text, pgn_date_of(other).text);
}
