#include "tests/bench/tictactoe/parts.h"

int main(void)
{
    bench_searches();
    bench_requests();
    return 0;
}
