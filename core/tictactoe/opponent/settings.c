/* Written by scripts/tune. search.h says what the numbers mean. */
#include "core/tictactoe/opponent/search.h"

/* clang-format off */
const int16_t opponent_settings[SETTING_COUNT] = {
    [QUIET_COST] = 15,
    [THREE_COST] = 10,
    [FOUR_COST] = 18,
    [ANSWER_COST] = 10,
    [COUNTER_COST] = 3,
    [ANSWER_DEPTH] = 9,
    [LATE_SURPRISE] = 10,
    [PRINCIPAL_RELIEF] = 10,
    [MAX_SURPRISE] = 23,
    [MAX_SURPRISE_RATE] = 11,
    [LOSING_SURPRISE] = 59,
    [REDUCTION] = 40,
    [REDUCTION_RATE] = 9,
    [HIGH_MARGIN] = 60,
    [HIGH_MARGIN_RATE] = 94,
    [LOW_MARGIN] = 163,
    [LOW_MARGIN_RATE] = 248,
    [PASS_COST] = 47,
    [UNKNOWN_COST] = 9,
    [HISTORY_RATE] = 23,
    [ASPIRATION] = 49,
};
/* clang-format on */
