/* One request on its way to a reply, with all the memory that it uses. No socket is involved. */
#pragma once

#include "handlers/memory/account.h"
#include "handlers/router.h"

#define BODY_LIMIT ((size_t)1024 * 1024)

/* The detail for a cancelled exchange. */
#define CALLED_OFF "the work was called off: the service is stopping, or the client has hung up"

/* Never moved. One thread at a time uses it, but any may set `cancelled`. */
struct exchange {
    const struct router_entry *entry; /* NULL where no route matches */
    struct text path;                 /* as sent */
    struct text argument;             /* as sent */
    struct text prefix;               /* X-Forwarded-Prefix as sent, or empty */
    unsigned status;                  /* 0 until there is a reply */
    atomic_bool cancelled;
    struct request request;
    struct response response;
    struct account account;
    struct buffer upload;
    struct arena arena;
};

/* `target` is the request line's, undecoded, and outlives the exchange. Then set the method. */
void exchange_init(struct exchange *exchange, const struct router *router, struct budget *budget,
                   struct text target);

void exchange_finish(struct exchange *exchange);

/* Refuses a body of this many bytes, if it is over the limit. */
void exchange_expect(struct exchange *exchange, uint64_t body_length);

/* Takes the next part of the body. Once the request is refused, the rest is dropped. */
void exchange_receive(struct exchange *exchange, struct text bytes);

/* Makes the reply, or says which kind of worker must call this again. */
enum workload exchange_answer(struct exchange *exchange, bool on_worker);

/* Makes a problem the reply. */
void exchange_refuse(struct exchange *exchange, enum problem_code code, const char *detail);

struct text exchange_reply(const struct exchange *exchange);

/* Gives back all but the reply's body, which may wait long for its reader. Ends the headers. */
void exchange_release_scratch(struct exchange *exchange);
