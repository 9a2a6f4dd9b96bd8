#pragma once

// The text of `flow.plan` once it has been read, with its ranges and chances still open.

#include <cstdint>
#include <string>

#include "../floor/names.hpp"
#include "graph.hpp"

namespace anagura::detail::flow {

/// `hub`, which is one term however often it is named; `fight*3`; or `any fight`.
struct Term {
    enum class Kind : std::uint8_t { room, row, any };

    Kind kind = Kind::room;
    Name word = Name::none;
    Name role = Name::none;
    Range count{1};
    int chance = 100;
    Keys keys = 0;
    int chain = 0;      ///< Where it is first written.
    int before = none;  ///< Its neighbours there.
    int after = none;
    int numbered_from = 0;  ///< For a row: the highest number that the text gives its role.
    std::size_t line = 0;
    std::size_t column = 0;

    [[nodiscard]] bool is_optional() const { return chance < 100; }
};

/// One of the plans that the text gives a choice of. Its links join terms, counted from its first.
struct Draft {
    int first_term = 0;
    int terms = 0;
    int first_link = 0;
    int links = 0;
};

struct Script {
    [[nodiscard]] const Term& term(const Draft& plan, int index) const {
        return terms[plan.first_term + index];
    }

    /// Whether the term `any` may fall on a room of the term `other`: one of its role that it is
    /// not linked to, and that its own chain does not go on to make.
    [[nodiscard]] bool may_fall_on(const Draft& plan, int any, int other) const {
        const Term& chooser = term(plan, any);
        const Term& chosen = term(plan, other);
        return chosen.kind != Term::Kind::any && chosen.role == chooser.role &&
               other != chooser.before && other != chooser.after &&
               (chosen.chain != chooser.chain || other < any);
    }

    Names names;
    List<Term> terms;
    List<Link> links;
    List<Draft> plans;  ///< None for a blank text.
    List<Name> roles;   ///< Each once.
    // The most of any one plan:
    Capacity most;
    int most_terms = 0;
    int most_doorways = 0;
    int most_markers = 0;  ///< Keys and stairs.
    std::size_t longest_word = 0;
    bool has_chance = false;
};

}  // namespace anagura::detail::flow
