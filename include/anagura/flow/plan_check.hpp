#pragma once

// Checks a plan for every way that its ranges and chances can fall. Most need no trying:
//
// - A row is tried at its longest. A shorter one only merges rooms that open roads join.
// - A dead end with no key, stairs or one-way door is at its worst when it is there, and is the
//   same whichever room it hangs from.
//
// Each other chance and `any` is tried every way.

#include <cstdint>
#include <string>
#include <utility>

#include "../core/disjoint_sets.hpp"
#include "limits.hpp"
#include "planarity.hpp"
#include "play_check.hpp"
#include "scanner.hpp"
#include "settler.hpp"

namespace anagura::detail::flow {

class PlanCheck {
public:
    explicit PlanCheck(const Script& script) : script_(script) {}

    Result run() {
        for (const Draft& plan : script_.plans) {
            plan_ = plan;
            if (Result result = require_rooms_for_any(); !result) return result;
            find_dials();
            if (Result result = try_every_way(); !result) return result;
        }
        return {};
    }

private:
    /// A term whose fall matters, and how it falls now.
    struct Dial {
        int term = 0;
        int ways = 2;
        int way = 0;
    };

    [[nodiscard]] const Term& term(int index) const { return script_.term(plan_, index); }
    [[nodiscard]] bool is_any(int index) const {
        return index != none && term(index).kind == Term::Kind::any;
    }
    [[nodiscard]] std::string role(int index) const {
        return std::string(script_.names[term(index).role]);
    }

    [[nodiscard]] Result require_rooms_for_any() const {
        for (int index = 0; index < plan_.terms; ++index) {
            if (!is_any(index)) continue;
            const int before = term(index).before;
            int sure = is_any(before) && term(before).role == term(index).role ? -1 : 0;
            for (int other = 0; other < plan_.terms; ++other) {
                if (script_.may_fall_on(plan_, index, other) && !term(other).is_optional())
                    sure += term(other).count.lo;
            }
            if (sure > 0) continue;
            return TextPlace{"plan", term(index).line, term(index).column}.fault(
                "\"any ", role(index), "\" needs another room of that role that is always there");
        }
        return {};
    }

    void find_dials() {
        // The parts that the plan has without its `any`s, and what makes each matter.
        sets_.reset(plan_.terms);
        List<int> links;
        List<int> stakes;
        links.refill(plan_.terms);
        stakes.refill(plan_.terms);
        for (int index = 0; index < plan_.links; ++index) {
            const Link link = script_.links[plan_.first_link + index];
            for (const int end : {link.from, link.to}) {
                ++links[end];
                stakes[end] += link.kind == DoorKind::one_way ? 1 : 0;
            }
            if (!is_any(link.from) && !is_any(link.to))
                sets_.unite(sets_.find(link.from), sets_.find(link.to));
        }
        bool has_first_room = false;
        List<int> part_stakes;
        part_stakes.refill(plan_.terms);
        for (int index = 0; index < plan_.terms; ++index) {
            const bool is_stairs = role(index) == start_role || role(index) == exit_role;
            const bool is_first_room = !is_any(index) && !std::exchange(has_first_room, true);
            stakes[index] += term(index).keys != 0 || is_stairs || is_first_room ? 1 : 0;
            for (int any = 0; any < plan_.terms && stakes[index] == 0; ++any)
                stakes[index] += is_any(any) && script_.may_fall_on(plan_, any, index) ? 1 : 0;
            part_stakes[sets_.find(index)] += stakes[index];
            if (!is_any(index)) continue;
            for (const int next : {term(index).before, term(index).after}) {
                if (next != none) part_stakes[sets_.find(next)] += is_any(next) ? 2 : 1;
            }
        }
        dials_.clear();
        anys_ = 0;
        for (int index = 0; index < plan_.terms; ++index) {
            const int next = greater(term(index).before, term(index).after);
            const bool is_dead_end =
                links[index] <= 1 && stakes[index] == 0 &&
                (!is_any(index) || next == none || part_stakes[sets_.find(next)] == 1);
            if (is_dead_end || (!is_any(index) && !term(index).is_optional())) continue;
            dials_.push_back({index});
            anys_ += is_any(index) ? 1 : 0;
        }
    }

    /// Of a long row, a few rooms stand for all: only the order of what falls on it matters.
    [[nodiscard]] int rooms_to_try(int any, int other) const {
        return script_.may_fall_on(plan_, any, other) ? lesser(term(other).count.hi, anys_) : 0;
    }

    Result try_every_way() {
        std::int64_t rooms = 0;
        for (int index = 0; index < plan_.terms; ++index) rooms += term(index).count.hi;
        for (Dial& dial : dials_) {
            if (is_any(dial.term)) {
                dial.ways = 0;
                for (int other = 0; other < plan_.terms; ++other)
                    dial.ways += rooms_to_try(dial.term, other);
            }
            rooms = lesser(rooms * dial.ways, std::int64_t{max_plan_checks} + 1);
        }
        rooms_checked_ += rooms;
        if (rooms_checked_ > max_plan_checks) {
            return failure(
                "its chances and \"any\" fall in too many ways to check: ways times "
                "rooms is past the limit of " +
                std::to_string(max_plan_checks));
        }
        for (bool more = true; more; more = turn_dials()) {
            if (!settle()) continue;
            if (const std::string text = fault(); !text.empty()) return failure(text + way_text());
        }
        return {};
    }

    bool turn_dials() {
        for (Dial& dial : dials_) {
            if (++dial.way < dial.ways) return true;
            dial.way = 0;
        }
        return false;
    }

    /// False if the dials show a way that cannot happen.
    bool settle() {
        List<Settler::Share>& shares = settler_.shares;
        settler_.begin(script_, plan_, graph_);
        for (int index = 0; index < plan_.terms; ++index)
            shares[index].count = term(index).count.hi;
        for (const Dial dial : dials_) {
            if (!is_any(dial.term) && dial.way == 1) shares[dial.term].count = 0;
        }
        settler_.add_rooms();
        for (const Dial dial : dials_) {
            if (!is_any(dial.term)) continue;
            int other = 0;
            int way = dial.way;
            for (; way >= rooms_to_try(dial.term, other); ++other)
                way -= rooms_to_try(dial.term, other);
            if (shares[other].count == 0) return false;
            shares[dial.term].first = shares[other].first + way;
            const int before = term(dial.term).before;
            if (is_any(before) && shares[before].first == shares[dial.term].first) return false;
        }
        for (int index = 0; index < plan_.terms; ++index) {
            for (int other = 0; shares[index].first == none; ++other) {
                if (script_.may_fall_on(plan_, index, other) && !term(other).is_optional())
                    shares[index].first = shares[other].first;
            }
        }
        settler_.add_links();
        return true;
    }

    std::string fault() {
        if (graph_.rooms() == 0) return "it has no room";
        sets_.reset(graph_.rooms());
        for (const Link& link : graph_.links)
            sets_.unite(sets_.find(link.from), sets_.find(link.to));
        if (sets_.count() > 1) {
            return "it is in pieces: no link joins " + graph_.name(0) + " to " +
                   names_of(graph_, [&](int room) { return sets_.find(room) != 0; });
        }
        if (!planarity_.test(graph_)) return "roads would have to cross among " + tangle();
        return play_.fault(graph_);
    }

    /// Drops each link that the crossing does not need, and names the rooms where the rest fork.
    std::string tangle() {
        Graph rest = graph_;
        Graph trial = graph_;
        // Most links can go many at a time.
        for (int batch = rest.links.count(); batch > 1;) {
            batch = divide_up(batch, 2);
            for (int past = rest.links.count(); past > 0; past -= batch) {
                trial.links.clear();
                for (int link = 0; link < rest.links.count(); ++link) {
                    if (link < past - batch || link >= past)
                        trial.links.push_back(rest.links[link]);
                }
                trial.index();
                if (!planarity_.test(trial)) rest.links = trial.links;
            }
        }
        rest.index();
        return names_of(rest, [&](int room) { return rest.degree(room) > 2; });
    }

    [[nodiscard]] std::string way_text() const {
        constexpr int most_told = 4;
        std::string text;
        int told = 0;
        for (const Dial dial : dials_) {
            if ((!is_any(dial.term) && dial.way == 0) || ++told > most_told) continue;
            text += told == 1 ? ", when " : " and ";
            if (is_any(dial.term)) {
                text += "\"any " + role(dial.term) + "\" is ";
                text += graph_.name(settler_.shares[dial.term].first);
            } else {
                text.append(script_.names[term(dial.term).word]).append(" is absent");
            }
        }
        return text;
    }

    [[nodiscard]] Result failure(const std::string& text) const {
        const std::string which = "the plan on line " + std::to_string(term(0).line) + ": ";
        return Result::failure(Error::bad_setting, "plan",
                               script_.plans.count() > 1 ? which + text : text);
    }

    const Script& script_;
    Draft plan_;
    List<Dial> dials_;
    int anys_ = 0;  // Among the dials.
    std::int64_t rooms_checked_ = 0;
    DisjointSets sets_;
    Settler settler_;
    Graph graph_;
    Planarity planarity_;
    PlayCheck play_;
};

}  // namespace anagura::detail::flow
