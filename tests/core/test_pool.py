import asyncio
import threading
import time
from functools import partial

from bergen_core.realtime.pool import FairPool


def test_callers_share_a_thread_by_what_their_work_costs():
    pool, order, all_queued = FairPool("test", threads=1), [], threading.Event()

    def work(caller, seconds):
        order.append(caller)
        time.sleep(seconds)

    async def compete():
        jobs = [pool.run("gate", all_queued.wait)]
        jobs += [pool.run("costly", partial(work, "costly", 0.3)) for _ in range(2)]
        jobs += [pool.run("cheap", partial(work, "cheap", 0)) for _ in range(5)]
        await asyncio.gather(*jobs, asyncio.to_thread(all_queued.set))

    asyncio.run(compete())
    assert order == ["costly", *["cheap"] * 5, "costly"]
