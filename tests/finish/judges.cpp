// The judges of play must find each fault that they are there for.

#include "support/catch.hpp"
#include "support/checker.hpp"
#include "support/fairness.hpp"
#include "support/player.hpp"

namespace {

std::string walled(const std::string& upper, const std::string& middle = "###########",
                   const std::string& lower = "###########") {
    return "###########\n" + upper + '\n' + middle + '\n' + lower + "\n###########\n";
}

}  // namespace

TEST_CASE("The player finds each way in which a floor cannot be finished") {
    CHECK(player::dead_ends(walled("#a<..A...>#")) == "");
    CHECK(player::dead_ends(walled("#<...A..a>#")) == "the exit is out of reach");
    CHECK(player::dead_ends(walled("#<...%...>#")) == "the exit is out of reach");
    CHECK(player::dead_ends(walled("#a%<....>.#")) == "a key is out of reach");
    CHECK(player::dead_ends(walled("#.#<....>.#")) == "some floor is out of reach");
    CHECK(player::dead_ends(walled("#.#<....>.#"), {}, true) == "");
    CHECK(player::dead_ends(walled("#<.^....>.#"), {{3, 1, 1, 0}}) == "");
    CHECK(player::dead_ends(walled("#<.^....>.#"), {{3, 1, -1, 0}}) == "the exit is out of reach");
    CHECK(player::dead_ends(walled("#<a^..A.>.#"), {{3, 1, 1, 0}}) == "the player can be stranded");
    CHECK(player::dead_ends(walled("#.^.%<..>.#"), {{2, 1, -1, 0}}) ==
          "the player can be stranded");
}

TEST_CASE("The player finds a way round a lock") {
    const auto ring = [](const std::string& lower) {
        return walled("#a<..A...>#", "#.#######.#", lower);
    };
    CHECK(player::bypassed_locks(ring("#....#....#")) == "");
    CHECK(player::bypassed_locks(ring("#....%....#")) == "A");
    CHECK(player::bypassed_locks(ring("#....^....#"), {{5, 3, 1, 0}}) == "A");
    CHECK(player::bypassed_locks(ring("#....^....#"), {{5, 3, -1, 0}}) == "");
}

TEST_CASE("The checker takes a wide doorway only from wall to wall") {
    CHECK(checker::inspect(walled("#..,+,,...#", "#..,+,,...#")).loose_doors == 0);
    CHECK(checker::inspect(walled("#..,+,,...#", "#..,,,,...#")).loose_doors == 1);
    CHECK(checker::inspect(walled("#..,+,,...#", "#..,A,,...#")).loose_doors == 2);
    CHECK(checker::inspect(walled("#..,++,...#")).loose_doors == 2);
}

TEST_CASE("The solver finds each kind of unfair floor") {
    const auto faults = [](const std::string& upper, const std::string& lower = "###########") {
        return solver::Floor("###########\n" + upper + '\n' + lower + "\n###########\n")
            .lock_faults();
    };
    CHECK(faults("#a<..A...>#") == "");
    CHECK(faults("#<...A..a>#") == "stuck before A");
    CHECK(faults("#<..aA...>#") == "key beside A");
    CHECK(faults("#a<>.A....#") == "the exit is behind no lock");
    CHECK(faults("#a<..A...>#", "#.........#") == "a way round A");
}

TEST_CASE("The solver finds a foolish lock, and spawns that seal floor off") {
    const auto row = [](const std::string& cells) {
        const std::string wall(cells.size(), '#');
        return wall + '\n' + cells + '\n' + wall + '\n';
    };
    CHECK(solver::foolish_locks(row("#<.......a.A......>#"), true) == "");
    CHECK(solver::foolish_locks(row("#<.......a.A,,,,,,>#"), true) == "little behind A");
    CHECK(solver::foolish_locks(row("#<.......a.A,,,,,,>#"), false) == "");
    CHECK(solver::foolish_locks(row("#<..a......A......>#"), true) == "no search for the key of A");
    CHECK(solver::spawns_seal_floor(row("#<..*..>#")));
    CHECK_FALSE(solver::spawns_seal_floor(row("#<...>**#")));
}
