#include <anagura/anagura.hpp>
#include <set>
#include <sstream>

#include "judge.hpp"

using namespace anagura;

namespace {

int count_markers(const Floor& floor, MarkerKind kind) {
    int count = 0;
    for (const Marker& marker : floor.markers()) count += marker.kind == kind ? 1 : 0;
    return count;
}

/// The plan without the links of one room.
std::string without_room(const graphs::Facts& facts, const std::string& room) {
    std::string plan;
    for (const std::string& fact : facts) {
        const std::size_t first = fact.find(' ');
        const std::size_t last = fact.rfind(' ');
        if (fact.find_first_of("->") == std::string::npos || fact.substr(0, first) == room ||
            fact.substr(last + 1) == room) {
            continue;
        }
        plan += fact.substr(0, first) + ' ' + fact.substr(last + 1) + '\n';
    }
    return plan;
}

/// Whether the exit can be reached without entering a room, if every lock is open.
bool lies_off_the_way(const graphs::Facts& facts, const std::string& room) {
    std::set<std::string> reached{"start"};
    const std::string links = without_room(facts, room);
    for (std::size_t before = 0; before != reached.size();) {
        before = reached.size();
        std::istringstream words(links);
        for (std::string a, b; words >> a >> b;) {
            if (reached.count(a) + reached.count(b) > 0) reached.insert({a, b});
        }
    }
    return room != "start" && reached.count("exit") == 1;
}

}  // namespace

TEST_CASE(
    "from 80x50 up, an invented floor has a loop, a lock that matters and a key off the way") {
    std::set<std::string> plans;
    const int floors = seeds(240, 10'000);
    for (int seed = 0; seed < floors; ++seed) {
        const Dungeon dungeon = make(seed % 8 == 0 ? Size{120, 80} : Size{80, 50}, seed, Flow{});
        require_own_plan(dungeon);
        INFO(dungeon.plan());
        REQUIRE(dungeon.roads().size() >= dungeon.rooms().size());
        REQUIRE(count_markers(dungeon, MarkerKind::lock) >= 1);
        REQUIRE(player::bypassed_locks(to_ascii(dungeon), one_ways(dungeon)) == "");
        const graphs::Facts facts = read_graph(dungeon).facts;
        for (const std::string& fact : facts) {
            if (fact.rfind("key ", 0) == 0)
                REQUIRE(lies_off_the_way(facts, fact.substr(fact.rfind(' ') + 1)));
        }
        plans.emplace(dungeon.plan());
    }
    CHECK(static_cast<int>(plans.size()) > floors * 9 / 10);
}

TEST_CASE("an invented plan has the rooms and locks asked for, and can be passed back") {
    Rng rng(5);
    for (int seed = 0; seed < seeds(150, 5000); ++seed) {
        const int rooms = rng.in(Range{2, seed % 10 == 0 ? 90 : 24});
        const int locks = rng.in(Range{0, std::min((rooms - 1) / 2, 26)});
        const Size size{30 + 3 * rooms, 40 + rooms};
        const Dungeon dungeon = make(size, seed, Flow{"", rooms, locks});
        const std::string plan(dungeon.plan());
        INFO(plan);
        REQUIRE(static_cast<int>(dungeon.rooms().size()) == rooms);
        REQUIRE(count_markers(dungeon, MarkerKind::lock) == locks);
        const Dungeon again = make(size, seed + 1, flow_of(plan));
        REQUIRE(read_graph(again).facts == read_graph(dungeon).facts);
        if (locks <= 4) require_floor_of(plan, again);
    }
}

TEST_CASE("a default Flow suits any map that holds two rooms") {
    for (const Size size :
         {Size{9, 5}, {5, 9}, {16, 12}, {32, 24}, {80, 25}, {200, 9}, {12, 150}, {400, 300}}) {
        for (int seed = 0; seed < seeds(size.area() > 10'000 ? 1 : 10, 100); ++seed) {
            const Dungeon dungeon = make(size, seed, Flow{});
            REQUIRE(read_graph(dungeon).facts == graphs::of_plan(std::string(dungeon.plan())));
        }
    }
}

TEST_CASE("a room side that exceeds the map is refused before any layout") {
    Flow flow;
    flow.height = 256;
    CHECK(flow.validate(Size{32, 12}).setting() == "height");
}

TEST_CASE("counts that cannot be met are refused by name") {
    CHECK(refusal({80, 50}, Flow{"", 4, 2}) == "flow.locks: 2 locks need 5 rooms, not 4");
    CHECK(blamed(refusal({80, 50}, Flow{"a - b", 4})) == "flow.rooms");
    CHECK(blamed(refusal({80, 50}, Flow{"a - b", {}, 1})) == "flow.locks");
    CHECK(blamed(refusal({30, 20}, Flow{"", 60})) == "flow.rooms");
    CHECK(blamed(refusal({80, 50}, Flow{"", 2001})) == "flow.rooms");
}
