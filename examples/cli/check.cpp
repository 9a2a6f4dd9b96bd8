#include "check.hpp"

#include <algorithm>
#include <anagura/query/report.hpp>
#include <iomanip>
#include <map>
#include <sstream>

#include "failure.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "survey.hpp"
#include "table_file.hpp"

namespace tool {
namespace {

using namespace anagura;

/// Unless --count says otherwise. The floors of a row share a recipe, so they share these too.
constexpr int maps_for_each_row = 500;
/// The first floors of a row such as 10+ stand for its million.
constexpr int floors_of_open_row = 10;

struct Trial {
    const FloorTable::Row* row;
    Range floors;
    int seeds;

    [[nodiscard]] std::int64_t maps() const {
        return std::int64_t{floors.hi - floors.lo + 1} * seeds;
    }
};

/// How often each value of one figure came up.
struct Spread {
    const char* name;
    std::map<int, std::int64_t> times{};

    /// The value that `percent` of the `total` maps stay at or below.
    [[nodiscard]] int at(int percent, std::int64_t total) const {
        std::int64_t seen = 0;
        for (const auto& [value, count] : times) {
            seen += count;
            if (100 * seen >= percent * total) return value;
        }
        return times.rbegin()->first;
    }
};

struct Findings {
    std::vector<Spread> spreads;
    std::int64_t made = 0;
    std::int64_t failed = 0;
    std::string first_failure;

    void add(const MapReport& report, const Survey& survey) {
        ++made;
        std::size_t index = 0;
        const auto count = [&](const char* name, int value) {
            if (index == spreads.size()) spreads.push_back({name});
            ++spreads[index++].times[value];
        };
        report.for_each_figure(count);
        survey.for_each_figure(count);
    }
};

std::vector<Trial> plan(const FloorTable& table, const Options& options) {
    const auto trial = [&](const FloorTable::Row& row, Range floors) {
        const int share = 1 + (maps_for_each_row - 1) / (floors.hi - floors.lo + 1);
        return Trial{&row, floors, options.count.value_or(share)};
    };
    if (options.floor) return {trial(row_of(table, *options.floor), *options.floor)};
    std::vector<Trial> trials;
    trials.reserve(table.rows().size());
    for (const FloorTable::Row& row : table.rows()) {
        Range floors = row.floors;
        if (floors.hi == max_floor)
            floors.hi = std::min(floors.hi, floors.lo + floors_of_open_row - 1);
        trials.push_back(trial(row, floors));
    }
    return trials;
}

/// The other flaws are what mazes, wide roads and classic settings ask for.
Result judge(const MapReport& report, const Survey& survey) {
    if (report.regions == 1 && survey.lost_exit) {
        return Result::failure(Error::bad_order, "", "no way leads from the start to exit {}",
                               *survey.lost_exit);
    }
    if (report.regions == 1) return {};
    return Result::failure(Error::bad_order, "",
                           "the floor has {} separate regions; it needs rooms and a road step",
                           report.regions);
}

Findings run(const FloorTable& table, const Trial& trial, std::uint64_t first_seed,
             Progress& progress) {
    Findings findings;
    Dungeon dungeon;
    MapReport report;
    for (std::int64_t index = 0; index < trial.maps(); ++index, progress.advance()) {
        const int floor = trial.floors.lo + static_cast<int>(index / trial.seeds);
        const std::uint64_t seed = first_seed + static_cast<std::uint64_t>(index % trial.seeds);
        Result result = table.generate(dungeon, floor, seed);
        if (result) {
            report.compute(dungeon);
            const Survey survey(dungeon);
            report.walk = survey.walk.value_or(report.walk);
            findings.add(report, survey);
            result = table.blame(*trial.row, judge(report, survey));
        }
        if (result || findings.failed++ > 0) continue;
        findings.first_failure = result.message() + " (--floor " + std::to_string(floor) +
                                 " --seed " + std::to_string(seed) + ")";
    }
    return findings;
}

void describe(const Trial& trial, const Findings& findings, std::ostream& text) {
    text << "floor " << range_text(trial.floors) << ", row " << trial.row->line << ": "
         << trial.maps() << " maps, " << findings.failed << " failed\n";
    if (findings.failed > 0) text << "  first failure: " << findings.first_failure << '\n';
    const auto start_line = [&](const char* name) {
        text << "  " << std::left << std::setw(14) << name << std::right;
    };
    if (findings.made > 0) {
        start_line("");
        text << "    least       5%   median      95%     most\n";
    }
    for (const Spread& spread : findings.spreads) {
        if (spread.times.rbegin()->first <= 0) continue;
        start_line(spread.name);
        for (const int percent : {0, 5, 50, 95, 100}) {
            text << std::setw(9) << spread.at(percent, findings.made);
        }
        text << '\n';
    }
    text << '\n';
}

}  // namespace

void check_table(const Options& options) {
    const FloorTable table = read_table(*options.table);
    const std::vector<Trial> trials = plan(table, options);
    std::int64_t maps = 0;
    for (const Trial& trial : trials) maps += trial.maps();

    std::ostringstream text;
    std::int64_t failed = 0;
    std::string first_failure;
    {
        Progress progress(maps, false);
        for (const Trial& trial : trials) {
            const Findings findings =
                run(table, trial, typed_seed(options.seed.value_or("1")), progress);
            describe(trial, findings, text);
            if (failed == 0) first_failure = findings.first_failure;
            failed += findings.failed;
        }
    }
    text << maps << " maps, " << failed << " failed\n";
    write_whole(std::nullopt, text.str());
    if (failed > 0) throw Failure(*options.table, first_failure);
}

}  // namespace tool
