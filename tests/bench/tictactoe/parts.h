/* The parts of the tic-tac-toe benchmark. Each prints its tables, and aborts on a failure. */
#pragma once

void bench_searches(void);

void bench_requests(void);
