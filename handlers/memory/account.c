#include "handlers/memory/account.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>

/* Stands before each block, so that releasing it knows what to refund. */
struct receipt {
    alignas(max_align_t) size_t size;
};

static void refund(struct account *account, size_t size)
{
    account->used -= size;
    atomic_fetch_sub_explicit(&account->budget->used, size, memory_order_relaxed);
}

static bool charge(struct account *account, size_t size)
{
    struct budget *budget = account->budget;
    if (size > SIZE_MAX / 4) {
        account->shortage = SHORTAGE_BUDGET;
        return false;
    }
    size_t before = atomic_fetch_add_explicit(&budget->used, size, memory_order_relaxed);
    account->used += size;
    if (account->used > account->peak)
        account->peak = account->used;
    if (account->used <= account->allowance || before + size <= budget->limit)
        return true;
    refund(account, size);
    account->shortage = SHORTAGE_BUDGET;
    return false;
}

static void *fail_and_refund(struct account *account, size_t charged)
{
    refund(account, charged);
    account->shortage = SHORTAGE_SYSTEM;
    return NULL;
}

static void *allocate(void *owner, size_t size, bool zeroed)
{
    if (!charge(owner, size))
        return NULL;
    size_t total = sizeof(struct receipt) + size;
    struct receipt *receipt = zeroed ? calloc(1, total) : malloc(total);
    if (!receipt)
        return fail_and_refund(owner, size);
    receipt->size = size;
    return receipt + 1;
}

static void *resize(void *owner, void *block, size_t size)
{
    if (!block)
        return allocate(owner, size, false);
    struct receipt *receipt = (struct receipt *)block - 1;
    size_t old_size = receipt->size;
    size_t growth = size > old_size ? size - old_size : 0;
    if (growth > 0 && !charge(owner, growth))
        return NULL;
    struct receipt *moved = realloc(receipt, sizeof *receipt + size);
    if (!moved)
        return fail_and_refund(owner, growth);
    if (size < old_size)
        refund(owner, old_size - size);
    moved->size = size;
    return moved + 1;
}

static void release(void *owner, void *block)
{
    if (!block)
        return;
    struct receipt *receipt = (struct receipt *)block - 1;
    refund(owner, receipt->size);
    free(receipt);
}

static bool report(void *owner, int64_t work)
{
    struct account *account = owner;
    account->progress.done += work;
    return account->progress.done <= account->patience &&
           !(account->cancelled && atomic_load(account->cancelled));
}

void account_init(struct account *account, struct budget *budget, const atomic_bool *cancelled)
{
    *account = (struct account){
        .context = {.allocate = allocate,
                    .resize = resize,
                    .release = release,
                    .report = report,
                    .owner = account},
        .cancelled = cancelled,
        .patience = INT64_MAX,
        .budget = budget,
        .allowance = ACCOUNT_ALLOWANCE,
    };
}
