"""Fits one XGBoost model for each fold that is left out. Usage: fit.py JOB.json; the arrays lie beside it."""

import json
import sys
from pathlib import Path

import numpy
import xgboost

path = Path(sys.argv[1])
job = json.loads(path.read_text())


def read(name, dtype="float32"):
    return numpy.fromfile(path.with_name(name), dtype)


targets, weights, margins, folds = (read(name) for name in ("targets", "weights", "margins", "folds"))
# The model stores the top half of each limit, so the trees may see no more of a value. Halves round down.
bits = read("values", "uint32")
rows = ((bits + (bits >> 31) * 0xFFFF) & 0xFFFF0000).view("float32").reshape(len(targets), -1)

models = []
for fold in job["leftOut"]:
    used = folds != fold
    data = xgboost.DMatrix(rows[used], targets[used], weight=weights[used], base_margin=margins[used], nthread=1)
    booster = xgboost.train({"objective": "binary:logistic", "nthread": 1, **job["parameters"]}, data, job["rounds"])
    models.append(json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]["model"])
json.dump(models, sys.stdout)
