#include "simulation.hpp"

#include <cmath>
#include <cstring>
#include <vector>

#include "device_array_test.hpp"

namespace {

class SimulationGpu : public DeviceArrayTest<Particle> {
 protected:
  // Moves the first `count` of `particles`.
  std::vector<Particle> run(const std::vector<Particle>& particles, std::size_t count,
                            float stiffness, float time_step, std::size_t steps) {
    return after(particles, [&] {
      EXPECT_EQ(simulate(on_device, count, stiffness, time_step, steps), cudaSuccess);
    });
  }
};

TEST(Simulation, NoParticlesNeedNoGpu) { EXPECT_EQ(simulate(nullptr, 0, 1, 1, 5), cudaSuccess); }

// With stiffness 1 and time step 1, a step takes (x, v) to (v, v - x), exactly: a cycle of six.
TEST_F(SimulationGpu, UnitStepsFollowTheExactCycle) {
  const std::vector<Particle> cycle = {{5, 2}, {2, -3}, {-3, -5}, {-5, -2}, {-2, 3}, {3, 5}};
  for (std::size_t steps = 0; steps <= 13; ++steps) {
    const Particle result = run({cycle[0]}, 1, 1, 1, steps)[0];
    EXPECT_EQ(result.position, cycle[steps % 6].position) << steps << " steps";
    EXPECT_EQ(result.velocity, cycle[steps % 6].velocity) << steps << " steps";
  }
}

TEST_F(SimulationGpu, MovesEachParticleOnceAndNoOther) {
  std::vector<Particle> start(10'004);
  for (std::size_t i = 0; i < start.size(); ++i) start[i] = {static_cast<float>(i + 1), 1};
  for (const std::size_t count : {1, 255, 256, 257, 10'003}) {
    const std::vector<Particle> result = run(start, count, 1, 1, 3);
    for (std::size_t i = 0; i < start.size(); ++i) {
      const float sign = i < count ? -1.0F : 1.0F;
      ASSERT_EQ(result[i].position, sign * start[i].position) << i << " of " << count;
      ASSERT_EQ(result[i].velocity, sign * start[i].velocity) << i << " of " << count;
    }
  }
}

TEST_F(SimulationGpu, SmallStepsApproachTheHarmonicOscillator) {
  constexpr double frequency = 2;  // The square root of the stiffness. The run lasts 1 time unit.
  const Particle result = run({{1, 3}}, 1, 4, 0.001F, 1000)[0];
  EXPECT_NEAR(result.position, std::cos(frequency) + 3 / frequency * std::sin(frequency), 0.002);
  EXPECT_NEAR(result.velocity, 3 * std::cos(frequency) - frequency * std::sin(frequency), 0.004);
}

TEST_F(SimulationGpu, HugeInput) {
  const std::size_t count = (std::size_t{1} << 31) + 3;
  if (!memory_allows(count * sizeof(Particle), 0)) {
    GTEST_SKIP() << "too little memory for 2^31 particles";
  }
  constexpr int byte = 0x40;
  float start = 0;
  std::memset(&start, byte, sizeof start);
  allocate(count);
  ASSERT_EQ(cudaMemset(on_device, byte, count * sizeof(Particle)), cudaSuccess);
  ASSERT_EQ(simulate(on_device, count, 1, 1, 3), cudaSuccess);
  for (const std::size_t i : {std::size_t{0}, count / 2, count - 4, count - 3, count - 1}) {
    const Particle result = element(i);
    EXPECT_EQ(result.position, -start) << i;
    EXPECT_EQ(result.velocity, -start) << i;
  }
}

}  // namespace
