__constant__ float scale;

__global__ void __launch_bounds__(256) add(const float* __restrict__ a, float* b) {
  extern __shared__ float tile[];
  b[threadIdx.x] += a[threadIdx.x];
}

template <typename T>
__host__ __device__ inline T twice(T n) { return n * 2; }

void run(float* a, float* b) {
  add<<<dim3(1, 2), 256>>>(a, b);
}
