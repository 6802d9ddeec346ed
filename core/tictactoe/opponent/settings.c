#include "core/tictactoe/opponent/search.h"
const int16_t opponent_settings[SETTING_COUNT] = {
    [QUIET_COST] = 16,        [THREE_COST] = 14,       [FOUR_COST] = 14,
    [ANSWER_COST] = 10,       [COUNTER_COST] = 4,      [ANSWER_DEPTH] = 8,
    [LATE_SURPRISE] = 8,      [PRINCIPAL_RELIEF] = 10, [MAX_SURPRISE] = 44,
    [MAX_SURPRISE_RATE] = 10, [LOSING_SURPRISE] = 56,  [REDUCTION] = 30,
    [REDUCTION_RATE] = 12,    [HIGH_MARGIN] = 60,      [HIGH_MARGIN_RATE] = 70,
    [LOW_MARGIN] = 150,       [LOW_MARGIN_RATE] = 200, [PASS_COST] = 56,
    [UNKNOWN_COST] = 8,       [HISTORY_RATE] = 16,     [ASPIRATION] = 60};
