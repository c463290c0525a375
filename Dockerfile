FROM python:3.14-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 BERGEN_DATA_DIR=/data

# The dependencies first, so that a change to the code does not install them again.
COPY requirements/run.txt /source/requirements/run.txt
RUN pip install --require-hashes -r /source/requirements/run.txt
COPY . /source
RUN pip install --no-deps /source

# A new volume takes this folder's owner.
RUN useradd --uid 1000 bergen && install -d -o bergen -m 700 /data
USER 1000
WORKDIR /data
EXPOSE 8000
CMD ["bergen", "serve", "--host", "0.0.0.0"]
