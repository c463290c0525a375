"""Routes such as a feature might add, which keep their thread until the gate is opened."""

import threading
import time

from django.http import JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from bergen_api import urls
from bergen_core.realtime.lanes import Lane, in_lane

gate = threading.Event()
labels_begun = []


@csrf_exempt
def plain(request, label):
    labels_begun.append(label)
    gate.wait(60)
    ends = time.thread_time() + float(request.GET.get("burn", 0))
    while time.thread_time() < ends:
        pass
    return JsonResponse({"lane": threading.current_thread().name.partition("-")[0]})


@in_lane(Lane.HEAVY)
def heavy(request, label):
    return plain(request, label)


@csrf_exempt
@in_lane(Lane.INSTANT)
def control(request, action):
    if action == "close":
        gate.clear()
        labels_begun.clear()
    elif action == "open":
        gate.set()
    return JsonResponse(labels_begun, safe=False)


urlpatterns = [
    path("api/v1/probe/plain/<label>/", plain),
    path("api/v1/probe/heavy/<label>/", heavy),
    path("api/v1/probe/<action>/", control),
    *urls.urlpatterns,
]
