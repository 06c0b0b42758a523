#include "core/base/parallel.h"

#include <QSemaphore>
#include <QTest>

#include <future>

using namespace hw;

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void nestedLoopsVisitEachItemOnce() {
        constexpr std::size_t side = 100;
        std::vector<int> visits(side * side);
        const auto visitRow = [&](std::size_t row) {
            parallelFor(
                side, [&](std::size_t column) { ++visits[row * side + column]; }, {}, 1);
        };
        parallelFor(side, visitRow, {}, 1);
        QCOMPARE(visits, std::vector(side * side, 1));
    }

    void anExceptionOnAnyThreadReachesTheCaller() {
        for (const std::size_t failing : {0, 500, 999}) {
            const auto work = [&](std::size_t i) {
                if (i == failing)
                    throw std::bad_alloc();
            };
            QVERIFY_THROWS_EXCEPTION(std::bad_alloc, parallelFor(1000, work));
        }
    }

    void aLoopEndsWhileOthersHoldEveryThread() {
        QSemaphore entered;
        QSemaphore gate;
        const auto hold = [&](std::size_t) {
            entered.release();
            gate.acquire();
            gate.release();
        };
        std::vector<std::future<void>> others;
        for (unsigned i = 0; i <= workerCount(); ++i)
            others.push_back(
                std::async(std::launch::async, [&] { parallelFor(workerCount(), hold, {}, 1); }));
        entered.acquire(static_cast<int>(others.size()));
        std::atomic<int> visits = 0;
        parallelFor(1000, [&](std::size_t) { ++visits; });
        gate.release();
        QCOMPARE(visits, 1000);
    }
};

QTEST_GUILESS_MAIN(ParallelTest)
#include "parallel_test.moc"
