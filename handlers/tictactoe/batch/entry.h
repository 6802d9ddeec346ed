/* One game of a batch, with what else its row or record says. */
#pragma once

#include "handlers/memory/arena.h"
#include "handlers/memory/buffer.h"
#include "handlers/tictactoe/batch/marking.h"

/* What a reader makes of one game, whatever the format. */
struct entry {
    size_t row; /* the line of a file, or the place in an array */
    struct buffer label;
    bool has_fields;
    struct buffer fields; /* the members of a JSON object */
    struct value answers[ANSWER_KINDS];
    struct tictactoe_game game;
    struct problem problem;
    struct arena scratch; /* until the next game begins */
};

/* The parts of a label are joined by spaces. This adds one if it is due. */
static inline void entry_begin_label_part(struct entry *entry)
{
    if (entry->label.length > 0)
        buffer_append_char(&entry->label, ' ');
}

void entry_add_label(struct entry *entry, struct text part);

/* The name must differ from the entry's earlier ones. */
void entry_add_field(struct entry *entry, struct text name, struct value value);
