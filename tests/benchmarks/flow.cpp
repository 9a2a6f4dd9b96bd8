#include <anagura/anagura.hpp>
#include <cmath>

#include "../flow/plans.hpp"
#include "race.hpp"

namespace bench {
namespace {

using anagura::Flow;
using anagura::Size;

Job bare_scatter(Size size) {
    return generating(size, anagura::RoomScatter{}, anagura::RoadCarver{});
}

Job laying_out(const plans::Plan& plan, int cells_a_room) {
    return generating(plans::map_for(plan.rooms, cells_a_room), Flow{plan.text});
}

void print_rows() {
    constexpr int levels = 12;
    double ours = 1;
    double theirs = 1;
    for (int level = 0; level < levels; ++level) {
        const plans::Plan plan =
            plans::level(10 + 2 * level, level % 4, static_cast<std::uint64_t>(level));
        const auto times =
            race({laying_out(plan, 260), bare_scatter(plans::map_for(plan.rooms, 260))});
        ours *= std::pow(times[0], 1.0 / levels);
        theirs *= std::pow(times[1], 1.0 / levels);
    }
    report_cost("Plans of 10 to 32 rooms and 0 to 3 cycles", ours, "default scatter", theirs, 16);

    const auto invented = race({generating({80, 50}, Flow{}), bare_scatter({80, 50})});
    report_cost(label("Invented", {80, 50}), invented[0], "default scatter", invented[1], 16);

    const auto large = race(
        {laying_out(plans::level(1000, 50, 1), 400), laying_out(plans::level(250, 12, 1), 400)});
    report_cost("1,000 rooms and 50 cycles", large[0], "four plans of 250 rooms", 4 * large[1], 2);
}

const Table table("Flow", print_rows);

}  // namespace
}  // namespace bench
