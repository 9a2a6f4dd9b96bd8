#pragma once

#include "../core/random.hpp"
#include "script.hpp"

namespace anagura::detail::flow {

/// Makes a Graph of one way that a plan's ranges and chances can fall.
class Settler {
public:
    /// The rooms of one term. Those of an `any` are one room of another term.
    struct Share {
        int first = none;
        int count = 0;
    };

    void reserve(const Script& script) {
        reserve_each(script.most_terms, shares);
        reserve_each(script.most.rooms, choices_);
        reserve_each(script.names.count() + 1, numbers_);
    }

    void roll(const Script& script, Graph& graph, Rng& rng) {
        begin(script, script.plans[rng.below(script.plans.count())], graph);
        for (int index = 0; index < plan_.terms; ++index) {
            const Term& term = script.term(plan_, index);
            if (term.is_optional() && !rng.chance(term.chance)) continue;
            shares[index].count =
                term.count.lo == term.count.hi ? term.count.lo : rng.in(term.count);
        }
        add_rooms();
        for (int index = 0; index < plan_.terms; ++index) {
            if (script.term(plan_, index).kind == Term::Kind::any) roll_any(index, rng);
        }
        add_links();
    }

    // The same in steps: `begin`, set each share's count, `add_rooms`, set the first room of each
    // `any`, `add_links`.

    void begin(const Script& script, const Draft& plan, Graph& graph) {
        script_ = &script;
        plan_ = plan;
        graph_ = &graph;
        shares.refill(plan.terms);
    }

    void add_rooms() {
        graph_->clear();
        numbers_.resize(to_size(script_->names.count()) + 1);
        for (int index = 0; index < plan_.terms; ++index)
            last_number(term(index)) = term(index).numbered_from;
        for (int index = 0; index < plan_.terms; ++index) {
            const Term& own = term(index);
            if (own.kind == Term::Kind::any) continue;
            shares[index].first = graph_->rooms();
            for (int left = shares[index].count; left > 0; --left) {
                const int number = own.kind == Term::Kind::row ? ++last_number(own) : 0;
                graph_->nodes.push_back(
                    {script_->names[own.role], script_->names[own.word], number});
            }
        }
    }

    void add_links() {
        graph_->links.clear();
        for (Node& node : graph_->nodes) node.keys = 0;
        for (int index = 0; index < plan_.terms; ++index) {
            if (shares[index].count > 0) graph_->nodes[last_room(index)].keys |= term(index).keys;
            if (term(index).before == none || term(index).kind != Term::Kind::row) add_row(index);
        }
        for (int index = 0; index < plan_.links; ++index) {
            const Link link = script_->links[plan_.first_link + index];
            if (shares[link.from].count > 0 && shares[link.to].count > 0) {
                graph_->links.push_back(
                    {last_room(link.from), shares[link.to].first, link.kind, link.lock});
            }
            // Here, so that the plan is written out in the order that it was given.
            if (term(link.to).kind == Term::Kind::row) add_row(link.to);
        }
        graph_->index();
        drop_repeats();
    }

    List<Share> shares;

private:
    [[nodiscard]] const Term& term(int index) const { return script_->term(plan_, index); }
    [[nodiscard]] int last_room(int index) const {
        return shares[index].first + shares[index].count - 1;
    }
    int& last_number(const Term& own) { return numbers_[static_cast<int>(own.role)]; }

    /// A row of one, or an `any` with no other choice, may repeat a link.
    void drop_repeats() {
        List<Link>& links = graph_->links;
        const auto is_repeat = [&](int index) {
            const Link link = links[index];
            const int room =
                graph_->degree(link.from) < graph_->degree(link.to) ? link.from : link.to;
            int end = graph_->first_end(room);
            while (!link.repeats(links[end / 2])) end = graph_->next_end(end);
            return end / 2 != index;
        };
        int first = 0;
        while (first < links.count() && !is_repeat(first)) ++first;
        if (first == links.count()) return;
        for (int index = links.count() - 1; index >= first; --index) {
            if (is_repeat(index)) links[index].from = none;
        }
        int kept = first;
        for (int index = first; index < links.count(); ++index) {
            if (links[index].from != none) links[kept++] = links[index];
        }
        links.cut_to(kept);
        graph_->index();
    }

    void add_row(int index) {
        for (int room = shares[index].first; room < last_room(index); ++room)
            graph_->links.push_back({room, room + 1});
    }

    /// Whether `room` has, or will have, a link to the term `other`, by what is settled so far.
    [[nodiscard]] bool is_linked(int room, int other) const {
        if (other == none || shares[other].first == none || term(other).kind == Term::Kind::row)
            return false;
        const int there = shares[other].first;
        for (int index = 0; index < plan_.links; ++index) {
            const Link link = script_->links[plan_.first_link + index];
            if (shares[link.from].first == none || shares[link.to].first == none) continue;
            const int from = last_room(link.from);
            const int to = shares[link.to].first;
            if ((from == room && to == there) || (from == there && to == room)) return true;
        }
        return false;
    }

    /// It would rather not lay a second road between two rooms.
    void roll_any(int index, Rng& rng) {
        const Term& own = term(index);
        const bool follows_any = own.before != none && term(own.before).kind == Term::Kind::any;
        choices_.clear();
        for (int other = 0; other < plan_.terms; ++other) {
            if (!script_->may_fall_on(plan_, index, other)) continue;
            for (int room = shares[other].first; room <= last_room(other); ++room) {
                if (!follows_any || room != shares[own.before].first) choices_.push_back(room);
            }
        }
        for (;;) {
            int& choice = choices_[rng.below(choices_.count())];
            if (choices_.count() == 1 ||
                (!is_linked(choice, own.before) && !is_linked(choice, own.after))) {
                shares[index].first = choice;
                return;
            }
            choice = choices_.back();
            choices_.pop_back();
        }
    }

    const Script* script_ = nullptr;
    Draft plan_;
    Graph* graph_ = nullptr;
    List<int> numbers_;  // The last that each role has used.
    List<int> choices_;
};

}  // namespace anagura::detail::flow
